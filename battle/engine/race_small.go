package engine

import "snakepit/internal/battle/network"

// The race for boards up to 11×11, where each colour is one word. The shifts
// are those in the table at plane.

// A pair is the even and the odd word of a small board's plane.
type pair [2]uint64

// Masks of the full 11×11 grid. A narrower board just has no open cells on the right.
const (
	everyEleventh = 1 | 1<<11 | 1<<22 | 1<<33 | 1<<44 | 1<<55
	evenLeftEdge  = everyEleventh
	evenRightEdge = everyEleventh << 5
	oddLeftEdge   = everyEleventh << 5
	oddRightEdge  = everyEleventh << 10 & (1<<60 - 1)

	evenBottomRow = 1<<6 - 1
	oddBottomRow  = 1<<5 - 1
)

// A sweep holds, for each index of a trail, all cells before it combined by exclusive or.
// Any stretch of a body is then two entries, combined. It starts sweepStart entries early
// and ends late, so that a race can read vacateTurns of them from any tail.
type sweep [sweepStart + len(trail{}) + 1 + vacateTurns]pair

const sweepStart = vacateTurns

var cellPairs = func() (pairs [128]pair) {
	for c := range cell(len(pairs)) {
		pairs[c][c.word()] = c.mask()
	}
	return pairs
}()

// lay notes the cell at an index of the trail. On a large board the sweep is never read.
func (s *sweep) lay(index int, c cell) {
	before, added := &s[sweepStart+index], &cellPairs[c%128]
	s[sweepStart+index+1] = pair{before[0] ^ added[0], before[1] ^ added[1]}
}

// steps returns the cells to the right of some, to their left, above and below. A wrapped
// board's sides are odd, so a step over its edge keeps its colour.
func steps(even, odd uint64, wraps bool) (toEven, toOdd [4]uint64) {
	toEven = [4]uint64{(odd &^ oddRightEdge) << 1, odd &^ oddLeftEdge, odd << 6, odd >> 5}
	toOdd = [4]uint64{even &^ evenRightEdge, (even &^ evenLeftEdge) >> 1, even << 5, even >> 6}
	if wraps {
		toEven = [4]uint64{toEven[0] | (even&evenRightEdge)>>5, toEven[1] | (even&evenLeftEdge)<<5, toEven[2] | even>>55, toEven[3] | (even&evenBottomRow)<<55}
		toOdd = [4]uint64{toOdd[0] | (odd&oddRightEdge)>>5, toOdd[1] | (odd&oddLeftEdge)<<5, toOdd[2] | odd>>55, toOdd[3] | (odd&oddBottomRow)<<55}
	}
	return toEven, toOdd
}

func beside(cells pair, wraps bool) pair {
	even, odd := steps(cells[0], cells[1], wraps)
	return pair{even[0] | even[1] | even[2] | even[3], odd[0] | odd[1] | odd[2] | odd[3]}
}

// smallStart returns each side's heads and bodies, and the cells that open on each turn.
func (b *board) smallStart(ply int) (heads, bodies [2]pair, opens [vacateTurns + 1]pair) {
	f := &b.frames[ply]
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		s, side := &f.snakes[i], min(i, theirs)
		heads[side][s.head.colour()] |= s.head.mask()
		for colour := range 2 {
			bodies[side][colour] |= b.sweeps[i][sweepStart+s.tail][colour] ^ b.sweeps[i][sweepStart+rootTop+ply+1][colour]
		}
		leaving := s.leaving(ply)
		for k := int(s.tail); k < min(leaving+vacateTurns, rootTop+ply+1) && !b.constricts; k++ {
			c := b.trails[i][k]
			opens[k-leaving][c.colour()] |= c.mask()
		}
	}
	return heads, bodies, opens
}

// raceSmallPlain is for processors without a vector version.
func (b *board) raceSmallPlain(ply, rival int, tie ties, x *network.Inputs) {
	f := &b.frames[ply]
	waves, bodies, opens := b.smallStart(ply)
	open, claimed := pair{b.openAtStart(f, 0), b.openAtStart(f, 1)}, pair{}
	var tallies [2][2]tally
	startCensus(x)
	for turn := 1; waves[ours][0]|waves[ours][1]|waves[theirs][0]|waves[theirs][1] != 0; turn++ {
		touched := [2]pair{beside(waves[ours], b.wraps), beside(waves[theirs], b.wraps)}
		for colour := range 2 {
			open[colour] |= opens[min(turn-1, vacateTurns)][colour]
			met := (touched[ours][colour] | touched[theirs][colour]) & open[colour]
			waves[ours][colour], waves[theirs][colour] = tie.claim(touched[ours][colour], touched[theirs][colour], open[colour])
			open[colour], claimed[colour] = open[colour]&^met, claimed[colour]|met
			for side := range 2 {
				if wave, c := waves[side][colour], sideOf(x, side); wave != 0 {
					c[network.Depth]++
					tallies[side][colour].enter(turn, wave)
					noteGoals(c, turn, [goals]uint64{wave & f.food[colour], wave & bodies[side][colour], wave & bodies[1-side][colour], wave &^ b.harmful[colour]})
				}
			}
		}
	}
	for side := range 2 {
		t, c := &tallies[side], sideOf(x, side)
		even, odd := steps(t[0].owned, t[1].owned, b.wraps)
		for colour, from := range [2][4]uint64{even, odd} {
			t[colour].claimed, t[colour].own, t[colour].other = claimed[colour], bodies[side][colour], bodies[1-side][colour]
			t[colour].one, t[colour].two, t[colour].three = neighbours(from[0], from[1], from[2], from[3])
			b.addCounts(c, &t[colour], f, colour)
		}
		c[network.OurWait], c[network.TheirWait] = b.wait(ply, us, t[:]), b.wait(ply, rival, t[:])
	}
}

// openAtStart returns a word of the cells that a wave may enter at once.
func (b *board) openAtStart(f *frame, word int) uint64 {
	return f.free[word] & (^b.deadly[word] | f.food[word])
}
