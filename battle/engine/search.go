package engine

import "snakepit/battle"

// The search is paranoid alpha-beta: we choose, the enemies answer as if they
// had seen our move, and then all moves resolve together. Depth counts whole
// turns. A node is a position reached by one such turn.

// maxExtension is how many turns past its depth a line is followed while an
// enemy head stays within contactRange, where an estimate is least reliable.
const maxExtension = 2

// reduction is how many turns less a later move gets at first. It is searched in full only
// if it then looks better than bound, the best so far. Proofs are never cut short.
func (w *worker) reduction(depth int, bound Score) int {
	const leastDepth, depthPerTurn = 2, 4
	if !w.selective || depth < leastDepth || bound <= -maxEstimate || bound >= maxEstimate {
		return 0
	}
	return 1 + depth/depthPerTurn
}

// line is the moves that the search expects, one joint for each turn.
type line struct {
	turns [maxPly]joint
	count int
}

func (l *line) set(first joint, rest *line) {
	l.turns[0] = first
	l.count = 1 + copy(l.turns[1:], rest.turns[:rest.count])
}

// visit plays moves at ply and returns the value of the position reached.
func (w *worker) visit(ply int, moves joint, depth int, alpha, beta Score) Score {
	if w.nodes >= w.nextPause {
		if w.pause(); w.stopped {
			return 0
		}
	}
	w.nodes++
	w.step(ply, moves)
	ply++
	w.lines[ply].count = 0
	f := &w.frames[ply]
	if score, over := w.outcome(f, ply); over {
		return score
	}
	if depth <= 0 && (depth <= -maxExtension || !w.inContact(f)) {
		return w.estimate(ply)
	}
	return w.choose(ply, depth, alpha, beta)
}

// outcome returns the score of a position in which our game has ended.
func (w *worker) outcome(f *frame, ply int) (score Score, over bool) {
	switch {
	case f.alive.has(us):
		return win - Score(ply), f.alive.rest() == 0 && !w.solo
	case f.alive == 0 && !w.solo:
		return drawScore, true
	}
	return LossIn(ply), true
}

func (b *board) inContact(f *frame) bool {
	for set := f.alive.rest(); set != 0; set = set.rest() {
		if b.gap(f, set.first()) <= contactRange {
			return true
		}
	}
	return false
}

// choose returns the value of our best move. Like reply, it may return a value
// outside the window, which is then a bound.
func (w *worker) choose(ply, depth int, alpha, beta Score) Score {
	// Nothing below can beat a quicker win, or be worse than a quicker loss.
	if soonest := win - Score(ply+1); alpha >= soonest {
		return soonest
	} else if beta <= -soonest {
		return -soonest
	}
	f := &w.frames[ply]
	key := w.key(ply)
	prefetch(w.table.bucket(key))
	c := w.listChoices(ply) // done first, while the table's memory arrives
	known := w.table.find(key)
	if score, ok := known.settles(ply, depth, alpha, beta); ok {
		return score
	}
	c.ours.promote(known.move())
	hints, best, bestMove, bound := known.hints(), -infinite, c.ours.moves[0], atMost
	for n := range c.ours.count {
		mark := w.split(key, &c.ours, n, depth)
		m := c.ours.moves[n]
		var score Score
		if n == 0 {
			score = w.reply(ply, m, &hints, depth, alpha, beta)
		} else {
			score = w.laterMove(ply, m, &hints, depth, alpha, beta)
		}
		unmark(mark)
		if w.stopped {
			return 0
		}
		best = max(best, score)
		if score >= beta {
			bestMove, bound = m, atLeast
			break
		}
		if score > alpha {
			alpha, bestMove, bound = score, m, exact
			w.lines[ply] = w.replyLines[ply]
		}
	}
	if bound != atMost && c.ours.count > 1 {
		w.history[0].reward(f.snakes[us].head, bestMove, depth)
	}
	w.table.store(key, newEntry(best.sooner(ply), depth, bound, bestMove, hints))
	return best
}

// laterMove is reply for a move that is expected to be worse, which less depth and a null
// window show cheaply.
func (w *worker) laterMove(ply int, m battle.Move, hints *hints, depth int, alpha, beta Score) Score {
	if less := w.reduction(depth, alpha); less > 0 {
		if score := w.reply(ply, m, hints, depth-less, alpha, alpha+1); score <= alpha {
			return score
		}
	}
	if beta-alpha > 1 {
		if score := w.reply(ply, m, hints, depth, alpha, alpha+1); score <= alpha || score >= beta {
			return score
		}
	}
	return w.reply(ply, m, hints, depth, alpha, beta)
}

// laterReply is the same for the enemies' answers.
func (w *worker) laterReply(ply int, moves joint, depth int, alpha, beta Score) Score {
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
// are always searched, since they have to yield a line.
func (e entry) settles(ply, depth int, alpha, beta Score) (Score, bool) {
	if e == 0 || beta-alpha > 1 {
		return 0, false
	}
	score := e.score().sooner(-ply)
	deep := e.depth() >= depth
	if score >= beta {
		return score, e.bound()&atLeast != 0 && (deep || score.Won())
	}
	return score, e.bound()&atMost != 0 && (deep || score.Lost())
}

// reply returns the value of our move against the enemies' best answer, and
// notes that answer in hints. w.choices[ply] must be filled.
func (w *worker) reply(ply int, ours battle.Move, hints *hints, depth int, alpha, beta Score) Score {
	c := &w.choices[ply]
	theirs := c.theirs
	theirs.promote(hints.reply(ours))
	best, answer := infinite, noHint
	for n := 0; n < theirs.count && best > alpha; n++ {
		mark := w.split(replyKey(w.frames[ply].links, ours), &theirs, n, depth)
		m := theirs.moves[n]
		for k := 0; k < c.otherCount && best > alpha; k++ {
			moves := jointOf(us, ours) | jointOf(c.nearest, m) | c.others[k]
			var score Score
			if n+k == 0 {
				score = w.visit(ply, moves, depth-1, alpha, beta)
			} else {
				score = w.laterReply(ply, moves, depth, alpha, beta)
			}
			if w.stopped {
				unmark(mark)
				return 0
			}
			if best = min(best, score); score < beta {
				beta, answer = score, m
				if score > alpha {
					w.replyLines[ply].set(moves, &w.lines[ply+1])
				}
			}
		}
		unmark(mark)
	}
	if answer != noHint && theirs.count > 1 {
		*hints = hints.with(ours, answer)
		w.history[1].reward(w.frames[ply].snakes[c.nearest].head, answer, depth)
	}
	return best
}
