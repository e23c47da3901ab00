package engine

import (
	"context"
	"slices"

	"snakepit/battle"
)

// Judgement is the result of [Engine.Judge].
type Judgement struct {
	// Moves is indexed by move. One that is fatal at once has the score LossIn(1) and no
	// chance. One that was not asked for is left zero.
	Moves [4]MoveChance
	// Best is the move with the highest chance. Among proven results it is the
	// soonest win, or the longest resistance.
	Best battle.Move
	// Snakes holds each snake's chance to win the position, in the order of the
	// state's snakes. It is nil unless the tree search gave the chances.
	Snakes []float64
	// Depth is that of the alpha-beta search, in turns. Nodes counts both searches.
	Depth int
	Nodes int64
}

// MoveChance is the engine's judgement of one move.
type MoveChance struct {
	// Chance is the chance to win after the move, from 0 to 1.
	Chance float64
	// Mean is Chance before any discount for a proven loss.
	Mean float64
	// Score comes from the alpha-beta search, and its Won and Lost mark proven
	// results. A loss assumes enemies who see the move and act together. So the tree
	// search does not take it for certain, and at most halves the move's chance.
	Score Score
	// Odds is as in [MoveScore]. It is set only when the alpha-beta search works
	// alone, and finds that every move loses soon.
	Odds float64
	// Line is the expected play, as in [MoveScore]. For a result that is not proven,
	// the tree search gives its most visited path.
	Line []map[string]battle.Move
}

// Judge returns the chance to win after each of a snake's moves, by the tree search
// among three or four snakes, and otherwise by alpha-beta.
// Unlike Move, it spends as much work on the worse moves as their chances need.
// It uses one thread, and with Options.Nodes a position always gives the same result.
//
// If any moves are given, the whole budget goes to those, unless all are fatal at once.
func (e *Engine) Judge(ctx context.Context, s *battle.State, you int, only ...battle.Move) (result Judgement, err error) {
	err = e.withJob(ctx, s, you, style{allMoves: true, selective: true}, func(j *job, _ func()) error {
		return j.work(0, func(w *worker) { result = w.judge(only) })
	})
	return result, err
}

func (w *worker) judge(only []battle.Move) (result Judgement) {
	r := w.newRoot()
	for m := range result.Moves {
		if r.find(battle.Move(m)) < 0 {
			result.Moves[m].Score = LossIn(1)
		}
	}
	whole := !r.restrict(only)
	if w.job.treeFits() {
		w.findTraps(r)
		result.Snakes = w.sampleEveryMove(r)
	} else {
		w.deepen(r, true)
		if whole && r.moves[0].score.Lost() {
			w.playMixed(r)
		}
	}
	r.sort()
	result.Best, result.Depth, result.Nodes = r.moves[0].move, r.depth, w.nodes
	for _, m := range r.moves {
		c := MoveChance{Score: m.score, Odds: m.odds, Line: w.nameMoves(&m.pv)}
		switch {
		case result.Snakes != nil && !m.score.Won():
			c.Chance, c.Mean = float64(m.discounted()), float64(m.value)
		case !m.score.Lost():
			c.Chance, c.Mean = m.score.Chance(), m.score.Chance()
		}
		result.Moves[m.move] = c
		if c.Chance > result.Moves[result.Best].Chance {
			result.Best = m.move
		}
	}
	return result
}

// restrict keeps only the given moves, unless that leaves none. It reports whether it dropped any.
func (r *root) restrict(only []battle.Move) bool {
	kept := slices.DeleteFunc(slices.Clone(r.moves), func(m rootMove) bool { return !slices.Contains(only, m.move) })
	if len(kept) == 0 || len(kept) == len(r.moves) {
		return false
	}
	r.moves = kept
	return true
}

// sampleEveryMove sets the value of each root move, and returns every snake's chance, or
// nil if the clock cut it short. A tree that is left to itself hardly visits the worse
// moves, so every second sample here is made to begin with the next of our moves in turn.
func (w *worker) sampleEveryMove(r *root) []float64 {
	t := w.job.tree()
	sampler := t.NewSampler(0)
	defer sampler.Recycle()
	snakes, moves := make([]recentMean, len(w.job.state.Snakes)), make([]recentMean, len(r.moves))
	for before, n := w.nodes, 0; w.mayGrow(t.Samples()); n = (n + 1) % len(moves) {
		free := sampler.Sample()
		for i := range snakes {
			snakes[i].add(free[i])
		}
		moves[n].add(sampler.SampleMove(w.job.you, r.moves[n].move)[w.job.you])
		w.nodes = before + sampler.Work()
	}
	if sampler.Work() < minTreeNodes/2 {
		return nil
	}
	for n := range moves {
		m := &r.moves[n]
		m.value = float32(moves[n].mean)
		if m.score.Turns() == 0 {
			m.pv.count = copy(m.pv.turns[:], t.MostVisited(w.job.you, m.move))
		}
	}
	chances := make([]float64, len(snakes))
	for i := range snakes {
		chances[i] = snakes[i].mean
	}
	return chances
}

// recentMean gives the nth sample the weight n, since a tree's later samples come from better play.
type recentMean struct{ mean, count float64 }

func (r *recentMean) add(sample float32) {
	r.count++
	r.mean += 2 * (float64(sample) - r.mean) / (r.count + 1)
}
