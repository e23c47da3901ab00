package engine

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"snakepit/battle"
)

// An entry is what the search learned of one position. It is one word, so that
// threads can share it without locks:
//
//	63        40   39  38      23 22     16 15    14 13   12 11      0
//	[   check   ][ old ][  score  ][ depth  ][ bound ][ move ][ refut. ]
type entry uint64

const (
	moveShift  = 12
	boundShift = 14
	depthShift = 16
	scoreShift = 23
	oldShift   = 39 // set if an earlier turn's search stored the entry
	checkShift = 40

	depthMask = 1<<(scoreShift-depthShift) - 1
	depthBias = 16 // extensions search at depths below zero
)

// bound says how an entry's score relates to the true one. Zero marks no entry.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// refutations holds the nearest enemy's best answer to each of our four moves, in
// three bits each: 0 for none, else the move plus one.
type refutations uint16

const noMove battle.Move = 255

func (r refutations) of(ours battle.Move) battle.Move { return battle.Move(r>>(3*ours)&7) - 1 }

func (r refutations) with(ours, reply battle.Move) refutations {
	return r&^(7<<(3*ours)) | refutations(reply+1)<<(3*ours)
}

func newEntry(score Score, depth int, b bound, move battle.Move, r refutations) entry {
	return entry(uint16(score))<<scoreShift | entry(depth+depthBias)<<depthShift |
		entry(b)<<boundShift | entry(move)<<moveShift | entry(r)
}

func (e entry) score() Score             { return Score(int16(e >> scoreShift)) }
func (e entry) depth() int               { return int(e>>depthShift&depthMask) - depthBias }
func (e entry) bound() bound             { return bound(e >> boundShift & 3) }
func (e entry) refutations() refutations { return refutations(e & (1<<moveShift - 1)) }

func (e entry) move() battle.Move {
	if e == 0 {
		return noMove
	}
	return battle.Move(e >> moveShift & 3)
}

func (e entry) matches(key uint64) bool { return (uint64(e)^key)>>checkShift == 0 }

// An old entry is worth oldPenalty turns of depth less, and loses depthLoss on every further turn.
const oldPenalty, depthLoss = 6, 2

// worth decides which of two entries is replaced.
func (e entry) worth() int { return e.depth() - oldPenalty*int(e>>oldShift&1) }

// aged returns the entry for the next turn's search. Most old positions can no longer arise,
// so an entry that is not stored again loses depth until it is replaced.
func (e entry) aged() entry {
	switch {
	case e == 0:
		return 0
	case e>>oldShift&1 == 0:
		return e | 1<<oldShift
	case e.depth() < depthLoss-depthBias:
		return e
	}
	return e - depthLoss<<depthShift
}

// A transpositionTable belongs to one search at a time. A position has two slots to
// choose from, and takes the one that is worth less.
type transpositionTable struct {
	buckets [][2]uint64 // read and written atomically during a search
}

// Tables run from 4 KiB to 16 MiB. A short search gets a small one, which is
// quick to clear and stays in the cache.
const (
	minTableBits   = 8
	maxTableBits   = 20
	nodesPerBucket = 8
	bucketBytes    = 16
)

var tablePools [maxTableBits + 1]sync.Pool

func tableBits(nodes int64) int {
	return min(max(bits.Len64(uint64(nodes/nodesPerBucket)), minTableBits), maxTableBits)
}

// newTable returns an empty table for a search of about that many nodes.
func newTable(nodes int64) *transpositionTable {
	size := tableBits(nodes)
	if t, ok := tablePools[size].Get().(*transpositionTable); ok {
		clear(t.buckets)
		return t
	}
	return &transpositionTable{make([][2]uint64, 1<<size)}
}

// nodesToFill returns the most nodes for which newTable takes no more than that many bytes.
func nodesToFill(bytes int64) int64 {
	buckets := int64(1) << bits.Len64(uint64(bytes/bucketBytes/2)) // rounded down to a power of two
	return buckets*nodesPerBucket - 1
}

func (t *transpositionTable) bytes() int64 { return int64(len(t.buckets)) * bucketBytes }

func (t *transpositionTable) bits() int { return bits.Len(uint(len(t.buckets))) - 1 }

func (t *transpositionTable) recycle() { tablePools[t.bits()].Put(t) }

// age must not run during a search.
func (t *transpositionTable) age() {
	for i, bucket := range t.buckets {
		t.buckets[i] = [2]uint64{uint64(entry(bucket[0]).aged()), uint64(entry(bucket[1]).aged())}
	}
}

func (t *transpositionTable) bucket(key uint64) *[2]uint64 {
	return &t.buckets[key&uint64(len(t.buckets)-1)]
}

// find returns the position's entry, or 0.
func (t *transpositionTable) find(key uint64) entry {
	bucket := t.bucket(key)
	if e := entry(atomic.LoadUint64(&bucket[0])); e.matches(key) {
		return e
	}
	if e := entry(atomic.LoadUint64(&bucket[1])); e.matches(key) {
		return e
	}
	return 0
}

func (t *transpositionTable) store(key uint64, e entry) {
	bucket := t.bucket(key)
	first, second := entry(atomic.LoadUint64(&bucket[0])), entry(atomic.LoadUint64(&bucket[1]))
	slot := &bucket[1]
	if first.matches(key) || !second.matches(key) && first.worth() <= second.worth() {
		slot = &bucket[0]
	}
	atomic.StoreUint64(slot, key>>checkShift<<checkShift|uint64(e))
}
