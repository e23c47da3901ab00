package engine

import (
	"math/bits"
	"math/rand/v2"
)

var cellKeys = func() (keys [planeCells]uint64) {
	rng := rand.NewPCG(1, 1)
	for i := range keys {
		keys[i] = rng.Uint64()
	}
	return keys
}()

// linkKey hashes a segment together with the one ahead of it, so that two
// bodies on the same cells in another order differ.
func linkKey(from, to cell) uint64 { return cellKeys[from] * (2*uint64(to) + 3) }

// key hashes the position at ply, given that the one before it has been hashed.
// It covers the changes since the root, which is all that tells the positions of
// one search apart. It is kept out of step because a position that ends the game needs no key.
func (b *board) key(ply int) uint64 {
	const mixer = 0x9e3779b97f4a7c15
	before, f := &b.frames[ply-1], &b.frames[ply]
	links, snakes := before.links, uint64(f.alive)
	for set := before.alive; set != 0; set = set.rest() {
		i := set.first()
		was, s, trail := &before.snakes[i], &f.snakes[i], &b.trails[i]
		links += linkKey(was.head, s.head)
		for k := was.tail; k < s.tail; k++ {
			links -= linkKey(trail[k], trail[k+1])
		}
		if before.food.has(s.head) {
			links += cellKeys[s.head]
		}
		if f.alive.has(i) {
			hi, lo := bits.Mul64(snakes^uint64(s.head)<<16^uint64(s.length)<<32^uint64(s.health)<<48, mixer)
			snakes = hi ^ lo
		}
	}
	f.links = links
	return links ^ snakes
}
