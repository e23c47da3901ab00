package position

import (
	"math/bits"
	"math/rand/v2"

	"snakepit/battle"
)

var cellKeys = func() (keys [MaxCells]uint64) {
	rng := rand.NewPCG(1, 1)
	for i := range keys {
		keys[i] = rng.Uint64()
	}
	return keys
}()

// linkKey hashes a segment together with the one ahead of it, so that two
// bodies on the same cells in another order differ.
func linkKey(from, to Cell) uint64 { return cellKeys[from] * (2*uint64(to) + 3) }

// HashRoot makes the keys cover the whole board, so that a position has the same key in a
// search from any root. s is the state that was loaded, and must have no snail trails.
func (p *Position) HashRoot(s *battle.State) {
	root := &p.states[0]
	for set := root.Alive; set != 0; set = set.Rest() {
		trail := &p.trails[set.First()]
		for k := root.snakes[set.First()].tail; k < rootTop; k++ {
			root.BodyKey += linkKey(trail[k], trail[k+1])
		}
	}
	for _, food := range s.Food {
		root.BodyKey -= cellKeys[p.cellAt(food)] // Key adds it when it is eaten
	}
	for _, hazard := range s.Hazards {
		root.BodyKey += bits.Reverse64(cellKeys[p.cellAt(hazard)])
	}
}

// Key hashes the position at ply, given that the one before it has been hashed. Without
// HashRoot it covers the changes since the root, which is all that tells the positions of
// one search apart. It is kept out of Step because a position that ends the game needs no key.
func (p *Position) Key(ply int) uint64 {
	const mixer = 0x9e3779b97f4a7c15
	before, st := &p.states[ply-1], &p.states[ply]
	links, snakes := before.BodyKey, uint64(st.Alive)
	for set := before.Alive; set != 0; set = set.Rest() {
		i := set.First()
		was, s, trail := &before.snakes[i], &st.snakes[i], &p.trails[i]
		links += linkKey(was.head, s.head)
		for k := was.tail; k < s.tail && !p.snail; k++ { // a snail's trail keeps the cells that it left
			links -= linkKey(trail[k], trail[k+1])
		}
		if before.food.has(s.head) {
			links += cellKeys[s.head]
		}
		if st.Alive.Has(i) {
			hi, lo := bits.Mul64(snakes^uint64(s.head)<<16^uint64(s.length)<<32^uint64(s.health)<<48, mixer)
			snakes = hi ^ lo
		}
	}
	st.BodyKey = links
	return links ^ snakes
}

// Seed returns a number that depends on where our head and tail are at the root.
func (p *Position) Seed() uint64 {
	s := &p.states[0].snakes[Us]
	return linkKey(s.head, p.trails[Us][s.tail])
}
