package engine

import (
	"context"

	"snakepit/battle"
	"snakepit/battle/internal/position"
)

// ProveLoss looks for a forced loss after move m, far beyond the depth that a
// full search reaches: a snake that is shut in has few moves to refute. It
// returns a lost score with the most turns that the snake can last, or 0 if it
// found no proof within the engine's limits.
func (e *Engine) ProveLoss(ctx context.Context, s *battle.State, you int, m battle.Move) (proven Score, err error) {
	err = e.withJob(ctx, s, you, style{}, func(j *job, _ func()) error {
		return j.work(0, func(w *worker) { proven = w.proveLoss(m) })
	})
	return proven, err
}

// proveLoss takes long strides. Showing that a move holds to some depth is what
// costs, so it starts from the far end and comes closer only when that fails.
func (w *worker) proveLoss(m battle.Move) Score {
	depths := [...]int{maxDepth, 32, 20}
	budget := w.maxNodes / int64(len(depths))
	for _, depth := range depths {
		w.maxNodes, w.nextPause, w.stopped = w.nodes+budget, 0, false
		w.listChoices(0)
		var refuted refutations
		if score := w.minNode(0, m, &refuted, min(depth, w.job.maxDepth), -maxEstimate-1, -maxEstimate); !w.stopped {
			if score.Lost() {
				return score
			}
			break
		}
	}
	return 0
}

// proveWin finishes minNode for a move that wins against the listed replies of several
// enemies, with the score best. The list leaves out most moves of the far ones, and those by
// which one dies to clear the way for another. So this tries every joint move. Unless all
// of them lose, the move gets the highest score that is still an estimate.
func (w *worker) proveWin(ply int, ours battle.Move, best Score, depth int, alpha, beta Score) Score {
	enemies := w.At(ply).Alive.Rest()
	if !beta.Won() {
		return maxEstimate // enough for a cutoff
	}
	if enemies.Count() > maxChoosers { // too many joint moves to try
		c := &w.choices[ply]
		w.replyPVs[ply].set(position.JointOf(us, ours)|position.JointOf(c.nearest, c.theirs.Moves[0])|c.others[0], &variation{})
		return maxEstimate
	}
	alpha = max(alpha, maxEstimate)
	for n := 0; n < 1<<(2*enemies.Count()) && best > alpha; n++ {
		moves := position.JointOf(us, ours) | nthReply(enemies, n)
		score := max(w.laterReply(ply, moves, depth, alpha, beta), maxEstimate)
		if w.stopped {
			return 0
		}
		best = min(best, score)
		if score < beta {
			beta = score
			w.replyPVs[ply].set(moves, &w.pvs[ply+1])
		}
	}
	return best
}

// nthReply deals the bits of n to the enemies, two for each.
func nthReply(enemies position.SnakeSet, n int) (moves position.JointMove) {
	for ; enemies != 0; enemies, n = enemies.Rest(), n>>2 {
		moves |= position.JointOf(enemies.First(), battle.Move(n&3))
	}
	return moves
}
