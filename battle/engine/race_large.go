package engine

import "math/bits"

// raceLarge is the race for any board.
func (b *board) raceLarge(ply int, tie ties, t *territory) {
	f := &b.frames[ply]
	var open plane
	var waves, touched [2]plane
	var entered [2]uint64 // by colour: not zero if either wave is on that colour
	*t = territory{}
	for word := range b.words {
		open[word] = b.openAtStart(f, word)
	}
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		waves[min(i, theirs)].add(f.snakes[i].head)
		entered[f.snakes[i].head.colour()] = 1
	}
	for turn := 1; entered[0]|entered[1] != 0; turn++ {
		if turn <= vacateTurns && !b.constricts {
			b.vacate(ply, turn, &open)
		}
		// A wave on one colour of a walled board enters only the other.
		toEven, toOdd := entered[1] != 0 || b.wraps, entered[0] != 0 || b.wraps
		for side := range waves {
			b.spread(&waves[side], &touched[side], toEven, toOdd)
		}
		first, stride := 0, 1
		if !toOdd {
			stride = 2
		} else if !toEven {
			first, stride = 1, 2
		}
		entered = [2]uint64{}
		var ourFood, theirFood uint64
		for word := first; word < b.words; word += stride {
			var wave, rival uint64
			wave, rival, open[word] = tie.claim(touched[ours][word], touched[theirs][word], open[word])
			waves[ours][word], waves[theirs][word] = wave, rival
			t.owned[ours][word] |= wave
			t.owned[theirs][word] |= rival
			ourFood, theirFood = ourFood|wave&f.food[word], theirFood|rival&f.food[word]
			entered[word&1] |= wave | rival
		}
		noteFood(&t.food, turn, ourFood, theirFood)
	}
}

// vacate opens the cells that tails leave on that turn of a race.
func (b *board) vacate(ply, turn int, open *plane) {
	f := &b.frames[ply]
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		s := &f.snakes[i]
		if k := s.leaving(ply) + turn - 1; k >= int(s.tail) && k <= rootTop+ply {
			open.add(b.trails[i][k])
		}
	}
}

// spread sets the chosen colours of to to the cells beside those of from.
func (f *field) spread(from, to *plane, toEven, toOdd bool) {
	short, long := uint(f.stride/2), uint(f.stride/2+1)
	if toEven {
		var before, beforeRight uint64
		for word := 1; word < f.words; word += 2 {
			odd, right := from[word], from[word]&f.hasRight[word]
			to[word-1] = right<<1 | beforeRight>>63 | odd&f.hasLeft[word] |
				shiftUp(odd, before, long) | shiftDown(odd, nextWord(from, word), short)
			before, beforeRight = odd, right
		}
	}
	if toOdd {
		var before uint64
		for word := 0; word < f.words; word += 2 {
			even, after := from[word], nextWord(from, word)
			to[word+1] = even&f.hasRight[word] | (even&f.hasLeft[word])>>1 | (after&nextWord(&f.hasLeft, word))<<63 |
				shiftUp(even, before, short) | shiftDown(even, after, long)
			before = even
		}
	}
	if f.wraps {
		f.spreadAcross(from, to)
	}
}

// nextWord returns the next word of the same colour.
func nextWord(p *plane, word int) uint64 {
	if word+2 < planeWords {
		return p[word+2]
	}
	return 0
}

func shiftUp(word, before uint64, n uint) uint64  { return word<<(n&63) | before>>(-n&63) }
func shiftDown(word, after uint64, n uint) uint64 { return word>>(n&63) | after<<(-n&63) }

// spreadAcross goes cell by cell, since few of a wave's cells lie on the edge.
func (f *field) spreadAcross(from, to *plane) {
	for word := range f.words {
		for rest := from[word] & f.edge[word]; rest != 0; rest &= rest - 1 {
			for _, c := range &f.next[word*64+bits.TrailingZeros64(rest)] {
				to.add(c)
			}
		}
	}
}
