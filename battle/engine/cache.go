package engine

import "math/rand/v2"

// An evalCache holds the estimates of recent leaves, which deepening and re-searches come back
// to. A slot is the upper 48 bits of a key above a score. It is small enough to stay near
// the core, and each thread has its own.
type evalCache struct {
	slots [1 << 14]uint64
	// salt differs for each search, which empties the cache at no cost.
	salt uint64
}

func (c *evalCache) reset() { c.salt = rand.Uint64() }

// estimate is Evaluate through the cache.
func (w *worker) estimate(ply int, key uint64) Score {
	const scoreMask = 1<<16 - 1
	key ^= w.cache.salt
	slot := &w.cache.slots[key%uint64(len(w.cache.slots))]
	if *slot^key > scoreMask {
		*slot = key&^scoreMask | uint64(uint16(w.Evaluate(ply)))
	}
	return Score(int16(*slot))
}
