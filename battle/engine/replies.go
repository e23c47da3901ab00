package engine

import (
	"slices"

	"snakepit/battle"
)

// The opponent model. With several enemies the joint replies multiply, so only
// those close enough to matter choose among their moves; the others each make
// one plausible move. In a duel the one enemy always chooses.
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
	ours    moveList
	theirs  moveList // of the nearest enemy
	nearest int
	// others holds each combination of the moves of all further enemies.
	others     [maxReplies / 4]joint
	otherCount int
}

// listChoices fills w.choices[ply], and returns it.
func (w *worker) listChoices(ply int) *choices {
	f, c := &w.frames[ply], &w.choices[ply]
	var open plane
	w.passable(ply, &open)
	w.safeMoves(f, us, &open, &c.ours)
	c.others[0], c.otherCount = 0, 1
	enemies := f.alive.rest()
	if enemies == 0 {
		c.nearest, c.theirs = 1, moveList{count: 1} // an empty seat, whose move is ignored
	} else {
		c.nearest = w.nearestOf(f, enemies)
		w.safeMoves(f, c.nearest, &open, &c.theirs)
		if enemies &^= 1 << c.nearest; enemies != 0 {
			w.addOthers(f, c, enemies, &open)
		}
	}
	c.fillDoomed()
	return c
}

// fillDoomed gives a move to a snake that has no safe one. Any move will do,
// unless both are doomed: one that starves or leaves the board blocks nobody, so
// the other might slip through it.
func (c *choices) fillDoomed() {
	switch {
	case c.ours.count == 0 && c.theirs.count == 0:
		c.ours, c.theirs = everyMove, everyMove
	case c.ours.count == 0:
		c.ours = moveList{count: 1}
	case c.theirs.count == 0:
		c.theirs = moveList{count: 1}
	}
}

func (b *board) nearestOf(f *frame, enemies snakeSet) int {
	nearest := enemies.first()
	for set := enemies.rest(); set != 0; set = set.rest() {
		if i := set.first(); b.gap(f, i) < b.gap(f, nearest) {
			nearest = i
		}
	}
	return nearest
}

// gap is the distance from our head to that of snake i.
func (b *board) gap(f *frame, i int) int { return b.distance(f.snakes[us].head, f.snakes[i].head) }

func (w *worker) addOthers(f *frame, c *choices, enemies snakeSet, open *plane) {
	for choosers, reach := 1, pincerRange; enemies != 0 && choosers < maxChoosers; choosers, reach = choosers+1, contactRange {
		i := w.nearestOf(f, enemies)
		if w.gap(f, i) > reach {
			break
		}
		var list moveList
		w.safeMoves(f, i, open, &list)
		c.combine(i, list.all())
		enemies &^= 1 << i
	}
	var fixed joint
	for ; enemies != 0; enemies = enemies.rest() {
		i := enemies.first()
		fixed |= jointOf(i, w.plausibleMove(f, i, open))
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
			c.others[n*before+k] = c.others[k] | jointOf(i, m)
		}
	}
	c.otherCount *= max(len(moves), 1)
}

// plausibleMove guesses the move of a far enemy: it keeps room around its head,
// takes food beside it, shuns hazards, and otherwise comes our way.
func (b *board) plausibleMove(f *frame, i int, open *plane) (best battle.Move) {
	const exitRank, foodRank, hazardRank = 4, 6, -5
	s := &f.snakes[i]
	bestRank := int32(-1 << 30)
	for m, to := range &b.next[s.head] {
		if !b.survives(f, s, to, open) {
			continue
		}
		rank := exitRank*b.exits(to, open) + foodRank*int32(f.food.bit(to)) + hazardRank*int32(b.harmful.bit(to)) -
			int32(b.distance(to, f.snakes[us].head))
		if rank > bestRank {
			best, bestRank = battle.Move(m), rank
		}
	}
	return best
}
