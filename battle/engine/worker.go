package engine

import (
	"context"
	"sync"
	"time"

	"snakepit/battle"
	"snakepit/battle/internal/mcts"
	"snakepit/battle/internal/nn"
	"snakepit/battle/internal/position"
)

// us is the index of our snake in a worker's position.
const us = position.Us

// pauseNodes is how often a worker looks at the clock: about 0.1 ms in a duel.
const pauseNodes = 256

// style is what a search is asked for.
type style struct {
	allMoves  bool // score every root move, not only the best
	selective bool // search later moves less deeply
	plays     bool // find the strongest move, even by scores that are not true chances
}

var (
	playStyle     = style{selective: true, plays: true}
	selfPlayStyle = style{selective: true}
)

// job is what the threads of one search share.
type job struct {
	style
	ctx      context.Context
	deadline time.Time // zero for none
	maxNodes int64
	maxDepth int
	state    *battle.State
	you      int
	table    *transpositionTable
	kept     *keptTables // where the table goes afterwards; nil if it is not kept
	marks    *marks      // nil without helpers
	cores    *cores
	networks nn.Networks
	pace     pace
	// memory is how many bytes the search may take besides its table. With a node or depth
	// limit it is always the same, so that the search can be repeated.
	memory  int64
	threads int
	plant   sync.Once
	planted *mcts.Tree // nil until a thread needs it
}

func (j *job) recycle() {
	if j.kept != nil {
		j.kept.keep(j.table, idOfTurn(j.state, j.you, 0))
	} else {
		j.table.recycle()
	}
	if j.planted != nil {
		j.planted.Recycle()
	}
}

// worker is one thread of a search, with all the memory that it needs.
type worker struct {
	position.Position
	table *transpositionTable
	marks *marks
	job   *job

	thread    int // 0 is the main thread; the others only help to fill the table
	nodes     int64
	maxNodes  int64
	deadline  time.Time // zero for none
	nextPause int64
	selective bool
	stopped   bool
	hasCore   bool
	sliceEnd  time.Time

	// The move to play in a plain duel is found with averaged scores, a charge for daring
	// replies, hints and deeper reductions.
	playsDuel     bool
	firstAveraged int // a ply

	cache    evalCache
	history  [2]history // ours, and the enemies'
	hints    hints
	choices  [position.MaxPly]choices
	pvs      [position.MaxPly + 1]variation // the principal variation from each ply
	replyPVs [position.MaxPly]variation     // the same after the move of ours being tried there
}

var workerPool = sync.Pool{New: func() any { return new(worker) }}

func newWorker(j *job, thread int) *worker {
	w := workerPool.Get().(*worker)
	w.Load(j.state, j.you, j.networks)
	w.job, w.table, w.thread = j, j.table, thread
	w.nodes = 0
	w.allow(j.maxNodes, j.deadline)
	w.marks, w.selective = j.marks, j.selective
	w.history = [2]history{}
	w.cache.reset()
	w.playsDuel = j.playsPlainDuel()
	if w.playsDuel {
		w.firstAveraged, w.hints = firstAveragedPly(j.state), hints{}
		w.HashRoot(j.state)
	}
	return w
}

func (w *worker) recycle() {
	w.giveCore()
	w.job, w.table, w.marks = nil, nil, nil
	workerPool.Put(w)
}

// allow sets the limits, and lets a worker that has stopped go on.
func (w *worker) allow(maxNodes int64, deadline time.Time) {
	w.maxNodes, w.deadline, w.stopped = maxNodes, deadline, false
	w.nextPause = min(max(w.nodes, pauseNodes), maxNodes)
}

// pause checks the limits, and lets other searches have their turn. A search
// needs no core before its first pause, so even a starved one gets an answer.
func (w *worker) pause() {
	j, now := w.job, time.Now()
	w.nextPause = min(w.nodes+pauseNodes, w.maxNodes)
	switch {
	case w.stopped:
	case w.nodes >= w.maxNodes || !w.deadline.IsZero() && now.After(w.deadline) || j.pace.cutsShort(now):
		w.stopped = true
	case w.thread > 0:
		w.stopped = !j.cores.awaitShare(j.ctx, w.thread)
	case !w.hasCore || now.After(w.sliceEnd):
		w.giveCore()
		w.hasCore = j.cores.take(j.ctx)
		w.stopped = j.ctx.Err() != nil
		w.sliceEnd = time.Now().Add(timeSlice)
	}
	if w.stopped {
		w.nextPause = 0
	}
}

func (w *worker) giveCore() {
	if w.hasCore {
		w.job.cores.give()
		w.hasCore = false
	}
}
