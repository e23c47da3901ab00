package engine

// Territory comes from a race. Two waves spread from the heads, ours and that of
// all enemies together, one cell a turn. A cell belongs to the wave that enters
// it first, and on a tie to the longer snake, or to nobody. Tails move on during
// the race, so a wave flows through a body that has gone by the time it arrives:
//
//	A < <      A 5 4      the turn on which A's wave enters each cell:
//	. . ^      1 2 3      it follows its own tail home

// vacateTurns is how far ahead tails are followed. By then the snakes have laid
// new bodies that the race knows nothing of.
const vacateTurns = 12

const (
	ours   = 0
	theirs = 1
)

// territory is the result of a race, for each side.
type territory struct {
	owned [2]plane // only the field's words are set
	food  [2]int   // turns to the nearest owned food, or 0
}

// ties holds all ones for the side that takes tied cells, if either does.
type ties [2]uint64

func tiesFor(ourLength, theirLength int16) ties {
	lead := int64(ourLength - theirLength)
	return ties{uint64(-lead >> 63), uint64(lead >> 63)}
}

// claim splits the open cells that the two waves touch, and closes them.
func (t ties) claim(a, b, open uint64) (ourCells, theirCells, stillOpen uint64) {
	a, b = a&open, b&open
	return a & (^b | t[ours]), b & (^a | t[theirs]), open &^ (a | b)
}

// noteFood records the first turn on which each side's wave enters food.
func noteFood(first *[2]int, turn int, ourFood, theirFood uint64) {
	if ourFood != 0 && first[ours] == 0 {
		first[ours] = turn
	}
	if theirFood != 0 && first[theirs] == 0 {
		first[theirs] = turn
	}
}

func (b *board) race(ply int, tie ties, t *territory) {
	if b.small {
		b.raceSmall(ply, tie, t)
	} else {
		b.raceLarge(ply, tie, t)
	}
}

// openAtStart returns a word of the cells that a wave may enter at once.
func (b *board) openAtStart(f *frame, word int) uint64 {
	return f.free[word] & (^b.deadly[word] | f.food[word])
}

// vacating returns the cells that snake i gives up during a race, in order, and
// the turn on which the first of them opens.
func (b *board) vacating(ply, i int) (cells []cell, firstTurn int) {
	s := &b.frames[ply].snakes[i]
	leaving, tail := s.leaving(ply), int(s.tail)
	end := min(leaving+vacateTurns, rootTop+ply+1)
	if b.constricts || end <= tail {
		return nil, 0
	}
	return b.trails[i][tail:end], 1 + tail - leaving
}
