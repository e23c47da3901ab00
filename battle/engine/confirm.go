package engine

// With reductions, the best move is searched far deeper than the others are known to hold.
// When it turns out to lose in 25 turns, the next may well lose in 5. So a move that loses
// is set aside, and the rest start again from depth 1.

// deepenToPlay is deepen for the move that will be played.
func (w *worker) deepenToPlay(r *root) {
	all, longest := r.moves, 0
	for depth := 1; depth <= w.job.maxDepth && !w.stopped; depth++ {
		leader := &r.moves[0]
		if !leader.score.Lost() {
			w.rescore(r, leader, depth, -maxEstimate-1)
		}
		if !leader.score.Lost() {
			w.tryOthers(r, depth)
		}
		if leader.score.Lost() {
			longest, r.moves, r.depth = max(longest, leader.score.Turns()), r.moves[1:], max(r.depth, 1)
			depth = 0
			if len(r.moves) == 0 {
				break
			}
		} else if !w.stopped {
			r.depth = depth
			if r.settled(false) && depth >= max(longest, r.longestLoss()) {
				break
			}
		}
	}
	// The moves that were set aside lie before the rest.
	aside := len(all) - len(r.moves)
	r.moves = all
	r.lead(aside % len(all))
	if r.moves[0].score.Lost() {
		r.sort()
	}
}

func (r *root) longestLoss() (turns int) {
	for _, m := range r.moves {
		if m.score.Lost() {
			turns = max(turns, m.score.Turns())
		}
	}
	return turns
}

// confirm spends what is left of the budget on a search at full width. A result found with
// reductions is true, but there may be a sooner one, and new food can undo a slow win.
func (w *worker) confirm(r *root) {
	const ownKeys = 1 // so that the table's entries so far don't match
	found := r.moves[0].score
	if w.stopped || len(r.moves) == 1 || !found.Won() && (!found.Lost() || found.Turns() <= mixedHorizon) {
		return
	}
	w.selective, w.playsDuel = false, false
	w.At(0).BodyKey += ownKeys
	full := w.newRoot()
	w.deepen(full, false)
	for _, m := range full.moves {
		known := &r.moves[r.find(m.move)]
		if m.score.Lost() {
			known.score = min(known.score, m.score)
		} else if m.move == full.moves[0].move && m.score.Won() {
			known.score = max(known.score, m.score)
		}
	}
	r.sort()
}
