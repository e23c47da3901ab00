package engine

import (
	"slices"

	"snakepit/battle"
	"snakepit/battle/internal/position"
)

const maxDepth = position.MaxDepth

// aspiration is how far a score is expected to move between two depths.
const aspiration = 24

// rootMove is one of our moves, with the last finished search of it.
type rootMove struct {
	move     battle.Move
	score    Score // for a move that is not the best, an upper bound unless all were scored
	pv       variation
	odds     float64 // set by playMixed
	value    float32 // the chance to win; set by the tree search
	trapCost float32 // the share of that which is taken off because enemies could punish the move
	bonus    float32 // counts as chance in the choice of the move, and nowhere else
}

// root is the state of iterative deepening. Its best move is the first.
type root struct {
	moves   []rootMove
	refuted refutations
	depth   int // the deepest search that was finished for every move
	mixed   bool
	played  bool // its best move is the one that will be played, so the pace hears of it
}

func (w *worker) newRoot() *root {
	ours := w.listChoices(0).ours
	ours.Promote(w.job.state.FallbackMove(w.job.you))
	r := &root{moves: make([]rootMove, ours.Count)}
	for i, m := range ours.All() {
		r.moves[i].move = m
	}
	return r
}

// decide is the main thread's search.
func (w *worker) decide() *root {
	r := w.newRoot()
	r.played = true
	switch j := w.job; {
	case j.suitsTree():
		w.chooseByTree(r)
		return r
	case j.plays:
		w.deepenToPlay(r)
		w.confirm(r)
	default:
		w.deepen(r, j.allMoves)
	}
	if r.moves[0].score.Lost() {
		w.playMixed(r)
	}
	return r
}

// deepen searches one turn deeper at a time, until it is stopped or has nothing
// more to learn. With allMoves, it scores every move and not only the best.
func (w *worker) deepen(r *root, allMoves bool) {
	for depth := 1; depth <= w.job.maxDepth; depth++ {
		if allMoves {
			w.scoreAll(r, depth)
		} else {
			w.findBest(r, depth)
		}
		if w.stopped {
			r.avoidKnownLoss()
			return
		}
		r.depth = depth
		if r.settled(allMoves) {
			return
		}
	}
}

// avoidKnownLoss is for a search that found its best move to lose, and was
// stopped before it could try the others.
func (r *root) avoidKnownLoss() {
	if i := slices.IndexFunc(r.moves, func(m rootMove) bool { return !m.score.Lost() }); i > 0 {
		r.lead(i)
	}
}

// settled reports whether a deeper search could change nothing that was asked for.
func (r *root) settled(allMoves bool) bool {
	if best := r.moves[0].score; best.Won() && best.Turns() <= r.depth {
		return true
	}
	open := 0
	for _, m := range r.moves {
		if !m.score.Lost() {
			open++
		}
	}
	return open == 0 || open == 1 && !allMoves && !r.moves[0].score.Lost()
}

// findBest scores the best move, and shows only that the others are no better.
// A move that proves better takes the lead at once, in case time runs out.
func (w *worker) findBest(r *root, depth int) {
	w.rescore(r, &r.moves[0], depth, -infinite)
	w.tryOthers(r, depth)
}

func (w *worker) tryOthers(r *root, depth int) {
	for i := 1; i < len(r.moves) && !w.stopped; i++ {
		m := &r.moves[i]
		best := w.job.pace.scoreToBeat(&r.moves[0], m.move)
		if m.score.Lost() && m.score <= best {
			continue
		}
		score := w.minNode(0, m.move, &r.refuted, depth, best, best+1)
		if w.stopped {
			return
		}
		before := m.score
		m.score = score
		if score > best {
			w.rescore(r, m, depth, best)
			if w.stopped && score.Lost() && m.score == score {
				m.score = before // it lasts at least that long, which is no proof that it loses
			}
			if m.score > best {
				r.lead(i)
			}
		}
	}
	w.publish(r, depth)
}

// scoreAll gives every move an exact score.
func (w *worker) scoreAll(r *root, depth int) {
	for i := range r.moves {
		if m := &r.moves[i]; !m.score.Lost() || m.score.Turns() >= depth {
			w.rescore(r, m, depth, -infinite)
		}
		if w.stopped {
			return
		}
		if r.moves[i].score > r.moves[0].score {
			r.lead(i)
		}
	}
	r.sort()
	w.publish(r, depth)
}

// find returns the index of a move, or -1.
func (r *root) find(m battle.Move) int {
	return slices.IndexFunc(r.moves, func(other rootMove) bool { return other.move == m })
}

func (r *root) sort() {
	slices.SortStableFunc(r.moves, func(a, b rootMove) int { return int(b.score - a.score) })
}

func (r *root) lead(i int) {
	leader := r.moves[i]
	copy(r.moves[1:], r.moves[:i])
	r.moves[0] = leader
}

// rescore finds the score of m, or that it is at most floor. It starts with a
// narrow window around the last score, and widens it as needed.
func (w *worker) rescore(r *root, m *rootMove, depth int, floor Score) {
	margin := Score(aspiration)
	alpha, beta := max(m.score-margin, floor), min(m.score+margin, infinite)
	for {
		score := w.minNode(0, m.move, &r.refuted, depth, alpha, beta)
		if w.stopped {
			return
		}
		margin *= 4
		switch {
		case score >= beta:
			beta = min(score+margin, infinite)
		case score > alpha:
			m.score, m.pv = score, w.replyPVs[0]
			return
		case alpha == floor:
			m.score = score
			return
		default:
			if score.Lost() {
				m.score = score // worth knowing even if time runs out
			}
			alpha = max(score-margin, floor)
		}
	}
}
