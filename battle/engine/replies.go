package engine

import (
	"slices"

	"snakepit/battle"
	"snakepit/battle/internal/position"
)

// The opponent model. With several enemies the joint replies multiply, so only
// those close enough to matter choose among their moves; the others each make
// one plausible move. In a duel the one enemy always chooses. A win against these
// replies is not yet a proof, and proveWin tries the rest.
const (
	maxChoosers = 4
	maxReplies  = 4 * 4 * 4 * 4
	// The nearest enemy chooses at any distance, the second nearest within
	// pincerRange, and further ones only when they could meet our head next turn.
	pincerRange  = 4
	contactRange = 2
)

// choices is what may be played in one position.
type choices struct {
	ours    position.MoveList
	theirs  position.MoveList // of the nearest enemy
	nearest int
	// others holds each combination of the moves of all further enemies.
	others     [maxReplies / 4]position.JointMove
	otherCount int
}

// listChoices fills w.choices[ply], and returns it.
func (w *worker) listChoices(ply int) *choices {
	st, c := w.At(ply), &w.choices[ply]
	var open position.Bitboard
	w.Passable(ply, &open)
	w.safeMoves(st, us, &open, &c.ours)
	c.others[0], c.otherCount = 0, 1
	enemies := st.Alive.Rest()
	if enemies == 0 {
		c.nearest, c.theirs = 1, position.MoveList{Count: 1} // a snake that is not there, whose move is ignored
	} else {
		c.nearest = w.Nearest(st, enemies)
		w.safeMoves(st, c.nearest, &open, &c.theirs)
		enemies &^= 1 << c.nearest
		if enemies != 0 {
			w.addOthers(st, c, enemies, &open)
		}
	}
	w.fillDoomed(st, c)
	return c
}

// fillDoomed gives a move to a snake that has no safe one. One that starves or leaves the
// board blocks nobody, and a doomed enemy might slip through it. So we stay in the way if
// we can, and when the nearest enemy is doomed too, both try everything.
func (w *worker) fillDoomed(st *position.PlyState, c *choices) {
	switch {
	case c.ours.Count == 0 && c.theirs.Count == 0:
		c.ours, c.theirs = position.EveryMove, position.EveryMove
	case c.ours.Count == 0:
		m, _ := w.BlockingMove(st, us)
		c.ours = position.MoveList{Moves: [4]battle.Move{m}, Count: 1}
	case c.theirs.Count == 0:
		c.theirs = position.MoveList{Count: 1}
	}
}

func (w *worker) addOthers(st *position.PlyState, c *choices, enemies position.SnakeSet, open *position.Bitboard) {
	for choosers, reach := 1, pincerRange; enemies != 0 && choosers < maxChoosers; choosers, reach = choosers+1, contactRange {
		i := w.Nearest(st, enemies)
		if w.Gap(st, i) > reach {
			break
		}
		var list position.MoveList
		w.safeMoves(st, i, open, &list)
		c.combine(i, list.All())
		enemies &^= 1 << i
	}
	var fixed position.JointMove
	for ; enemies != 0; enemies = enemies.Rest() {
		i := enemies.First()
		fixed |= position.JointOf(i, w.PlausibleMove(st, i, open))
	}
	for k := range c.otherCount {
		c.others[k] |= fixed
	}
}

// combine multiplies the combinations so far by the moves of snake i.
func (c *choices) combine(i int, moves []battle.Move) {
	before := c.otherCount
	for n, m := range slices.Backward(moves) { // backwards, since the first block is the source
		for k := range before {
			c.others[n*before+k] = c.others[k] | position.JointOf(i, m)
		}
	}
	c.otherCount *= max(len(moves), 1)
}

// daringCost is what a shorter enemy in a duel pays for a move to a cell beside our head. The
// search lets it see our move, so it could go there safely. A real one would risk its life.
const daringCost Score = 700

// daringReplies returns a bit for each reply at ply that is charged.
func (w *worker) daringReplies(ply int) uint8 {
	if !w.playsDuel {
		return 0
	}
	return w.Daring(w.At(ply))
}

// daringReply returns the charged value of a reply. The window is moved to the scores that
// would give alpha and beta, so that cutoffs stay exact.
func (w *worker) daringReply(ply int, moves position.JointMove, first bool, depth int, alpha, beta Score) Score {
	alpha, beta = leastUncharged(alpha+1)-1, leastUncharged(beta)
	if first {
		return charged(w.visit(ply, moves, depth-1, alpha, beta))
	}
	return charged(w.laterReply(ply, moves, depth, alpha, beta))
}

// charged leaves a forced result as it is.
func charged(searched Score) Score {
	if searched.Won() || searched.Lost() {
		return searched
	}
	return min(searched+daringCost, maxEstimate)
}

// leastUncharged returns the least searched score that is at least target once it is charged.
func leastUncharged(target Score) Score {
	if target > maxEstimate || target <= -maxEstimate {
		return target
	}
	return max(target-daringCost, -maxEstimate)
}
