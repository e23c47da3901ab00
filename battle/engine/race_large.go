package engine

import (
	"snakepit/battle"
	"snakepit/internal/battle/network"
)

// largeRace is the state of the race on any board.
type largeRace struct {
	open, claimed          plane
	waves, touched, bodies [2]plane
	tallies                [2][planeWords]tally
}

func (b *board) raceLarge(ply, rival int, tie ties, x *network.Inputs) {
	f, r := &b.frames[ply], largeRace{}
	var entered pair // by colour: not zero if either wave is on that colour
	for _, c := range b.trails[us][f.snakes[us].tail : rootTop+ply+1] {
		r.bodies[ours].add(c)
	}
	for word := range b.words {
		r.open[word], r.bodies[theirs][word] = b.openAtStart(f, word), b.cells[word]&^f.free[word]&^r.bodies[ours][word]
	}
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		r.waves[min(i, theirs)].add(f.snakes[i].head)
		entered[f.snakes[i].head.colour()] = 1
	}
	startCensus(x)
	for turn := 1; entered != (pair{}); turn++ {
		if turn <= vacateTurns && !b.constricts {
			b.vacate(ply, turn, &r)
		}
		// A wave on one colour of a walled board enters only the other.
		reached := [2]bool{entered[1] != 0 || b.wraps, entered[0] != 0 || b.wraps}
		for side := range r.waves {
			b.spread(&r.waves[side], &r.touched[side], reached[0], reached[1])
		}
		for colour := range 2 {
			if entered[colour] = 0; reached[colour] {
				entered[colour] = b.advance(&r, f, colour, turn, tie, x)
			}
		}
	}
	for side := range 2 {
		t, c := r.tallies[side][:b.words], sideOf(x, side)
		b.countLarge(c, f, &r, side)
		c[network.OurWait], c[network.TheirWait] = b.wait(ply, us, t), b.wait(ply, rival, t)
	}
}

// advance moves both waves onto one colour, and returns 0 if neither enters it.
func (b *board) advance(r *largeRace, f *frame, colour, turn int, tie ties, x *network.Inputs) (entered uint64) {
	for word := colour; word < b.words; word += 2 {
		met := (r.touched[ours][word] | r.touched[theirs][word]) & r.open[word]
		r.waves[ours][word], r.waves[theirs][word] = tie.claim(r.touched[ours][word], r.touched[theirs][word], met)
		r.open[word], r.claimed[word] = r.open[word]&^met, r.claimed[word]|met
	}
	for side := range 2 {
		var all, food, own, other, safe uint64
		for word := colour; word < b.words; word += 2 {
			wave := r.waves[side][word]
			r.tallies[side][word].enter(turn, wave)
			all, food, safe = all|wave, food|wave&f.food[word], safe|wave&^b.harmful[word]
			own, other = own|wave&r.bodies[side][word], other|wave&r.bodies[1-side][word]
		}
		if c := sideOf(x, side); all != 0 {
			c[network.Depth]++
			noteGoals(c, turn, [goals]uint64{food, own, other, safe})
		}
		entered |= all
	}
	return entered
}

func (b *board) countLarge(c *census, f *frame, r *largeRace, side int) {
	tallies := r.tallies[side][:b.words]
	var owned plane
	for word := range tallies {
		owned[word] = tallies[word].owned
	}
	up, down, left, right := b.shift(&owned, battle.Up), b.shift(&owned, battle.Down), b.shift(&owned, battle.Left), b.shift(&owned, battle.Right)
	for word := range tallies {
		t := &tallies[word]
		t.claimed, t.own, t.other = r.claimed[word], r.bodies[side][word], r.bodies[1-side][word]
		t.one, t.two, t.three = neighbours(up[word], down[word], left[word], right[word])
		b.addCounts(c, t, f, word)
	}
}

// vacate opens the cells that tails leave on that turn of a race.
func (b *board) vacate(ply, turn int, r *largeRace) {
	f := &b.frames[ply]
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		s := &f.snakes[i]
		if k := s.leaving(ply) + turn - 1; k >= int(s.tail) && k <= rootTop+ply {
			r.open.add(b.trails[i][k])
		}
	}
}
