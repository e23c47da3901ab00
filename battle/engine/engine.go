package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"snakepit/battle"
)

// DefaultThink limits a search that neither its options nor its context limit.
const DefaultThink = 400 * time.Millisecond

const (
	// maxMemory is what the searches of one engine may take together.
	maxMemory = 2 << 30
	// burst is how many games the ladder starts at once. A search can't give memory back,
	// so even one that runs alone leaves room for the others.
	burst = 5
)

// Options limits each search. The first limit that is reached ends it, and so
// does the end of its context. Zero means no limit.
type Options struct {
	// Threads is the most cores that one search uses. The default is all.
	Threads int
	Think   time.Duration
	// Nodes and Depth make the search use one thread, so that a position always
	// gives the same result unless a clock cuts it short.
	Nodes int64
	Depth int // in turns
	// Weights replace the built-in ones.
	Weights *Weights
}

// repeatable reports whether a position must always give the same result.
func (o Options) repeatable() bool { return o.Nodes > 0 || o.Depth > 0 }

// Engine searches positions, and shares the cores fairly among the searches that run at once.
// It needs to know nothing about games. Without a limit on nodes or depth, [Engine.Move] in a
// duel reuses the work of the turn before, if this engine played that too.
type Engine struct {
	options Options
	cores   *cores
	memory  int64 // bytes, for all searches together
	kept    *keptTables
}

// New returns an engine that shares out as many cores as GOMAXPROCS now allows, and at
// most half of the memory that GOMEMLIMIT does.
func New(options Options) *Engine {
	n := runtime.GOMAXPROCS(0)
	if options.Threads <= 0 || options.Threads > n {
		options.Threads = n
	}
	if options.repeatable() {
		options.Threads = 1
	}
	options.Weights = cmp.Or(options.Weights, defaultWeights)
	memory := min(debug.SetMemoryLimit(-1)/2, maxMemory)
	return &Engine{options: options, cores: newCores(n), memory: memory, kept: &keptTables{maxBytes: memory / burst}}
}

// Move implements [battle.Bot]. In a duel, it answers as soon as only one move is left
// that does not lose. If the search fails, it returns a safe move with the error.
func (e *Engine) Move(ctx context.Context, s *battle.State, you int) (battle.Choice, error) {
	result, err := e.search(ctx, s, you, playStyle)
	return result.Choice, err
}

// Best is the alpha-beta search of Move, with the score of the move, for self-play. Its
// score is that of the end of the best line alone, and it spends no work on which forced
// result comes soonest. Its result has no Moves.
func (e *Engine) Best(ctx context.Context, s *battle.State, you int) (Analysis, error) {
	return e.search(ctx, s, you, selfPlayStyle)
}

// Analyze searches like Best, but scores every move, goes on when the choice is
// forced, and gives every line the full depth. So it does not look as far.
func (e *Engine) Analyze(ctx context.Context, s *battle.State, you int) (Analysis, error) {
	return e.search(ctx, s, you, style{allMoves: true})
}

func (e *Engine) search(ctx context.Context, s *battle.State, you int, how style) (result Analysis, err error) {
	start := time.Now()
	err = e.withJob(ctx, s, you, how, func(j *job, stop func()) (err error) {
		result, err = j.run(e.options.Threads, stop)
		return err
	})
	result.Elapsed = time.Since(start)
	return result, err
}

// withJob checks the position, and calls do with a job that counts among the
// engine's searches, and with the function that ends the job's context.
func (e *Engine) withJob(ctx context.Context, s *battle.State, you int, how style, do func(j *job, stop func()) error) error {
	if err := check(s, you); err != nil {
		return err
	}
	ctx, stop := e.limitTime(ctx)
	defer stop()
	e.cores.searches.Add(1)
	defer e.cores.searches.Add(-1)
	j := e.newJob(ctx, s, you, how)
	defer j.recycle()
	return do(j, stop)
}

func check(s *battle.State, you int) error {
	if you < 0 || you >= len(s.Snakes) {
		return cmp.Or(s.Validate(), fmt.Errorf("there is no snake %d among %d", you, len(s.Snakes)))
	}
	return s.Validate()
}

func (e *Engine) limitTime(ctx context.Context) (context.Context, context.CancelFunc) {
	think := e.options.Think
	if _, timed := ctx.Deadline(); !timed && think <= 0 && !e.options.repeatable() {
		think = DefaultThink
	}
	if think <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, think)
}

func (e *Engine) newJob(ctx context.Context, s *battle.State, you int, how style) *job {
	j := &job{
		style: how, ctx: ctx, maxNodes: math.MaxInt64, maxDepth: maxDepth, threads: 1,
		state: s, you: you, cores: e.cores, networks: e.options.Weights.networks.For(s),
	}
	j.deadline, _ = ctx.Deadline()
	if e.options.Nodes > 0 {
		j.maxNodes = e.options.Nodes
	}
	if e.options.Depth > 0 {
		j.maxDepth = min(e.options.Depth, maxDepth)
	}
	j.pace.start(j, e.options.repeatable())
	e.allot(j)
	return j
}

// allot gives a job its table, and the rest of its memory.
func (e *Engine) allot(j *job) {
	allowance, nodes := e.allowance(), e.expectedNodes(j.deadline)
	switch {
	case j.treeFits():
		j.table = newTable(min(nodes, nodesToFill(allowance/4))) // the tree needs it more
	case j.playsPlainDuel() && !e.options.repeatable():
		const turnsHeld = 2
		j.kept = e.kept
		j.table = e.kept.resume(idOfTurn(j.state, j.you, 1), turnsHeld*nodes, allowance)
	default:
		j.table = newTable(min(nodes, nodesToFill(allowance)))
	}
	j.memory = max(allowance-j.table.bytes(), 0)
}

// allowance returns the bytes for a search that starts now.
func (e *Engine) allowance() int64 {
	if e.options.repeatable() {
		return maxMemory / burst
	}
	return e.memory / max(int64(e.cores.searches.Load()), burst)
}

// expectedNodes sizes the table. With a node or depth limit it ignores the clock
// and the load, which would make the result depend on them.
func (e *Engine) expectedNodes(deadline time.Time) int64 {
	const nodesPerSecond, growthPerTurn = 3e6, 4
	switch o := e.options; {
	case o.Nodes > 0:
		return o.Nodes
	case o.Depth > 0:
		return int64(math.Pow(growthPerTurn, float64(min(o.Depth, 12))))
	}
	threads := min(e.options.Threads, e.cores.share())
	return int64(max(time.Until(deadline).Seconds(), 0) * nodesPerSecond * float64(threads) / float64(e.cores.load()))
}

// run searches on the calling goroutine and on helpers, which stop ends.
func (j *job) run(threads int, stop func()) (Analysis, error) {
	if j.cores.load() > 1 {
		threads = 1 // helpers would only wait
	}
	j.threads = threads
	if threads > 1 && !j.suitsTree() {
		j.marks = new(marks)
	}
	var helpers sync.WaitGroup
	var helperNodes atomic.Int64
	errs := make([]error, threads)
	for n := 1; n < threads; n++ {
		helpers.Go(func() {
			if j.cores.awaitShare(j.ctx, n) {
				errs[n] = j.work(n, func(w *worker) {
					w.help()
					helperNodes.Add(w.nodes)
				})
			}
		})
	}
	result := Analysis{Choice: battle.Choice{Move: j.state.FallbackMove(j.you)}}
	errs[0] = j.work(0, func(w *worker) { result = w.report(w.decide()) })
	stop()
	helpers.Wait()
	result.Nodes += helperNodes.Load()
	return result, errors.Join(errs...)
}

// help is the search of every thread but the main one.
func (w *worker) help() {
	if w.job.suitsTree() {
		w.grow(func() {})
	} else {
		w.deepen(w.newRoot(), w.job.allMoves)
	}
}

// work runs one thread. A panic there would otherwise end the whole process,
// and with it every other game.
func (j *job) work(thread int, do func(*worker)) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("the search panicked: %v\n%s", p, debug.Stack())
		}
	}()
	w := newWorker(j, thread)
	defer w.recycle()
	do(w)
	return nil
}
