package engine

import (
	"time"

	"snakepit/battle/internal/mcts"
)

// Among three or four snakes, a paranoid search gives up every contested cell and falls
// behind in length, and more depth doesn't cure that. So there it gets a part of the budget,
// and a tree in which every snake plays for itself chooses the move.

const (
	minTreeSamples = 50
	// publishSamples is how often the tree's best move so far is published.
	publishSamples = 256
)

func (w *worker) chooseByTree(r *root) {
	if len(r.moves) == 1 {
		r.depth = 1
		return
	}
	w.findTraps(r)
	if r.moves[0].score.Won() {
		return
	}
	t := w.job.tree()
	w.grow(func() { w.readTree(t, r) })
	if t.Samples() >= minTreeSamples { // else the clock cut it short
		r.lead(w.readTree(t, r))
	}
}

// tree returns the job's tree, which the first thread to ask plants.
func (j *job) tree() *mcts.Tree {
	j.plant.Do(func() {
		o := mcts.Options{MaxBytes: j.memory, Shared: j.threads > 1, Snake: j.you}
		if j.plays { // a judgement gives the true chances
			o.Enemies = j.treeStyle().enemies
		}
		j.planted = mcts.New(j.state, j.networks, o)
	})
	return j.planted
}

// readTree gives each root move its value, and publishes the best. It returns that move's index.
func (w *worker) readTree(t *mcts.Tree, r *root) int {
	if bonus := w.job.treeStyle().youngBonus; bonus > 0 {
		w.rewardYoungChoice(t, r, bonus)
	}
	r.setValues(t.Root(w.job.you))
	return w.publishChances(r)
}

// rewardYoungChoice gives the bonus to the move that the young tree would have played.
func (w *worker) rewardYoungChoice(t *mcts.Tree, r *root, bonus float32) {
	for i := range r.moves {
		r.moves[i].bonus = 0
	}
	r.setValues(t.YoungRoot())
	r.moves[w.job.pace.bestByChance(r)].bonus = bonus
}

func (r *root) setValues(values mcts.MoveValues) {
	for i := range r.moves {
		r.moves[i].value = values.Cautious(r.moves[i].move)
	}
}

// discounted returns the tree's value of the move, less a discount if the move is a trap.
func (m *rootMove) discounted() float32 {
	return min(m.value, m.value*(1-m.trapCost)) // a cautious value may be below zero
}

// findTraps scores every move with a part of the budget.
func (w *worker) findTraps(r *root) {
	style := w.job.treeStyle()
	nodes, deadline := w.job.maxNodes/100*style.paranoidPercent, w.job.deadline
	if !deadline.IsZero() {
		deadline = time.Now().Add(time.Until(deadline) / 100 * time.Duration(style.paranoidPercent))
	}
	w.allow(nodes, deadline)
	w.deepen(r, true)
	for i := range r.moves {
		if m := &r.moves[i]; m.score.Lost() && m.score.Turns() <= style.trapTurns {
			m.trapCost = style.trapCost
		}
	}
	if w.job.ctx.Err() == nil {
		w.allow(w.job.maxNodes, w.job.deadline)
	}
}

// grow samples until the budget is spent, and calls publish now and then.
func (w *worker) grow(publish func()) {
	sampler := w.job.tree().NewSampler(w.thread)
	defer sampler.Recycle()
	for before, samples := w.nodes, 1; w.mayGrow(samples); w.nodes, samples = before+sampler.Work(), samples+1 {
		sampler.Sample()
		if samples%publishSamples == 0 {
			publish()
		}
	}
}

// mayGrow reports whether the budget has room for another sample.
func (w *worker) mayGrow(samples int) bool {
	if w.nodes >= w.nextPause {
		w.pause()
	}
	return !w.stopped && samples < mcts.MaxSamples/w.job.threads
}
