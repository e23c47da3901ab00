package engine

import (
	"cmp"

	"snakepit/battle"
	"snakepit/battle/internal/position"
	"snakepit/battle/internal/prefetch"
)

// The search is paranoid alpha-beta: we choose, the enemies answer as if they
// had seen our move, and then all moves resolve together. Depth counts whole
// turns. A node is a position reached by one such turn.

// maxExtension is how many turns past its depth a line is followed while an
// enemy head stays within contactRange, where an estimate is least reliable.
const maxExtension = 2

// reduction is how many turns less a later move gets at first. It is searched in full only
// if it then looks better than bound, the best so far. Proofs are never cut short.
func (w *worker) reduction(depth int, bound Score) int {
	const minDepth, depthPerTurn = 2, 4
	if !w.selective || depth < minDepth || bound <= -maxEstimate || bound >= maxEstimate {
		return 0
	}
	if w.playsDuel { // its hints make the first move right more often
		return 2 + depth/depthPerTurn
	}
	return 1 + depth/depthPerTurn
}

// A variation is a line of play, with one joint move for each turn. The one that the
// search expects is the principal variation, or PV.
type variation struct {
	turns [position.MaxPly]position.JointMove
	count int
}

func (v *variation) set(first position.JointMove, rest *variation) {
	v.turns[0] = first
	v.count = 1 + copy(v.turns[1:], rest.turns[:rest.count])
}

// visit plays moves at ply and returns the value of the position reached.
func (w *worker) visit(ply int, moves position.JointMove, depth int, alpha, beta Score) Score {
	if w.nodes >= w.nextPause {
		w.pause()
		if w.stopped {
			return 0
		}
	}
	w.nodes++
	w.Step(ply, moves)
	ply++
	w.pvs[ply].count = 0
	st := w.At(ply)
	if score, over := w.outcome(st, ply); over {
		return score
	}
	key := w.Key(ply)
	if depth <= 0 && (depth <= -maxExtension || !w.EnemyWithin(st, contactRange)) {
		return w.estimate(ply, key)
	}
	if w.averages(ply) {
		return w.averagedNode(ply, key, depth, alpha, beta)
	}
	return w.maxNode(ply, key, depth, alpha, beta)
}

// outcome returns the score of a position in which our game has ended.
func (w *worker) outcome(st *position.PlyState, ply int) (score Score, over bool) {
	switch {
	case st.Alive.Has(us):
		return win - Score(ply), st.Alive.Rest() == 0 && !w.Solo()
	case st.Alive == 0 && !w.Solo():
		return drawScore, true
	}
	return LossIn(ply), true
}

// maxNode returns the value of our best move. Like minNode, it is fail-soft: it may
// return a value outside the window, which is then a bound.
func (w *worker) maxNode(ply int, key uint64, depth int, alpha, beta Score) Score {
	// 1. Mate-distance pruning: nothing below can beat a quicker win, or be worse than a
	// quicker loss.
	if soonest := win - Score(ply+1); alpha >= soonest {
		return soonest
	} else if beta <= -soonest {
		return -soonest
	}
	// 2. The table may know the answer, or at least a good first move.
	st := w.At(ply)
	prefetch.Bucket(w.table.bucket(key))
	c := w.listChoices(ply) // done first, while the table's memory arrives
	known := w.table.find(key)
	if score, ok := known.settles(ply, depth, alpha, beta); ok {
		return score
	}
	var hint *entry
	if w.playsDuel {
		hint = w.hints.slot(st.Head(us), st.Head(c.nearest), ply)
		known = cmp.Or(known, *hint)
	}
	c.ours.Promote(known.move())
	// 3. Try each move until one is good enough for a cutoff.
	refuted, best, bestMove, bound := known.refutations(), -infinite, c.ours.Moves[0], upperBound
	for n := range c.ours.Count {
		mark := w.marks.split(key, &c.ours, n, depth)
		m := c.ours.Moves[n]
		var score Score
		if n == 0 {
			score = w.minNode(ply, m, &refuted, depth, alpha, beta)
		} else {
			score = w.laterMove(ply, m, &refuted, depth, alpha, beta)
		}
		unmark(mark)
		if w.stopped {
			return 0
		}
		best = max(best, score)
		if score >= beta {
			bestMove, bound = m, lowerBound
			break
		}
		if score > alpha {
			alpha, bestMove, bound = score, m, exact
			w.pvs[ply] = w.replyPVs[ply]
		}
	}
	// 4. Remember the result.
	if bound != upperBound && c.ours.Count > 1 {
		w.history[0].reward(st.Head(us), bestMove, depth)
	}
	found := newEntry(best.sooner(ply), depth, bound, bestMove, refuted)
	w.table.store(key, found)
	if hint != nil {
		*hint = found
	}
	return best
}

// laterMove is minNode for a move that is expected to be worse, which less depth and a null
// window show cheaply.
func (w *worker) laterMove(ply int, m battle.Move, refuted *refutations, depth int, alpha, beta Score) Score {
	if less := w.reduction(depth, alpha); less > 0 {
		if score := w.minNode(ply, m, refuted, depth-less, alpha, alpha+1); score <= alpha {
			return score
		}
	}
	if beta-alpha > 1 {
		if score := w.minNode(ply, m, refuted, depth, alpha, alpha+1); score <= alpha || score >= beta {
			return score
		}
	}
	return w.minNode(ply, m, refuted, depth, alpha, beta)
}

// laterReply is the same for the enemies' answers.
func (w *worker) laterReply(ply int, moves position.JointMove, depth int, alpha, beta Score) Score {
	if less := w.reduction(depth, beta); less > 0 {
		if score := w.visit(ply, moves, depth-1-less, beta-1, beta); score >= beta {
			return score
		}
	}
	if beta-alpha > 1 && depth > 1 {
		if score := w.visit(ply, moves, depth-1, beta-1, beta); score <= alpha || score >= beta {
			return score
		}
	}
	return w.visit(ply, moves, depth-1, alpha, beta)
}

// settles reports whether the entry answers a null-window search. Wider windows
// are always searched, since they have to yield a variation.
func (e entry) settles(ply, depth int, alpha, beta Score) (Score, bool) {
	if e == 0 || beta-alpha > 1 {
		return 0, false
	}
	score := e.score().sooner(-ply)
	deep := e.depth() >= depth
	if score >= beta {
		return score, e.bound()&lowerBound != 0 && (deep || score.Won())
	}
	return score, e.bound()&upperBound != 0 && (deep || score.Lost())
}

// minNode returns the value of our move against the enemies' best answer, and
// notes that answer in refuted. w.choices[ply] must be filled.
func (w *worker) minNode(ply int, ours battle.Move, refuted *refutations, depth int, alpha, beta Score) Score {
	c := &w.choices[ply]
	theirs := c.theirs
	theirs.Promote(refuted.of(ours))
	best, answer, daring := infinite, noMove, w.daringReplies(ply)
	for n := 0; n < theirs.Count && best > alpha; n++ {
		mark := w.marks.split(replyKey(w.At(ply).BodyKey, ours), &theirs, n, depth)
		m := theirs.Moves[n]
		for k := 0; k < c.otherCount && best > alpha; k++ {
			moves := position.JointOf(us, ours) | position.JointOf(c.nearest, m) | c.others[k]
			var score Score
			switch {
			case daring>>m&1 != 0:
				score = w.daringReply(ply, moves, n == 0, depth, alpha, beta)
			case n+k == 0:
				score = w.visit(ply, moves, depth-1, alpha, beta)
			default:
				score = w.laterReply(ply, moves, depth, alpha, beta)
			}
			if w.stopped {
				unmark(mark)
				return 0
			}
			best = min(best, score)
			if score < beta {
				beta, answer = score, m
				if score > alpha {
					w.replyPVs[ply].set(moves, &w.pvs[ply+1])
				}
			}
		}
		unmark(mark)
	}
	if answer != noMove && theirs.Count > 1 {
		*refuted = refuted.with(ours, answer)
		w.history[1].reward(w.At(ply).Head(c.nearest), answer, depth)
	}
	if best.Won() && best > alpha && w.At(ply).Alive.Count() > 2 {
		return w.proveWin(ply, ours, best, depth, alpha, beta)
	}
	return best
}
