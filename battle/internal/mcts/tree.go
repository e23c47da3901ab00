// Package mcts is the Monte Carlo tree search that chooses the engine's move among three
// or four snakes. It is decoupled: every snake keeps its own statistics in each node, and
// picks its move without seeing the others'.
//
// Each sample walks down from the root, and adds the first new position that it meets. The
// networks evaluate that position for every snake, and the result updates the statistics
// on the way back. A policy says which moves to try first. Snakes are numbered as in the
// battle.State.
package mcts

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"snakepit/battle"
	"snakepit/battle/internal/nn"
	"snakepit/battle/internal/position"
)

const (
	// MaxSnakes is the most that a tree can hold.
	MaxSnakes = nn.MaxTreeSnakes
	// MaxSamples ends a search while a float32 still counts exactly.
	MaxSamples = 1 << 24
	// YoungSamples is the size of a young tree: about 1,000 evaluations.
	YoungSamples = 160
)

// Chances holds each snake's chance to win.
type Chances [MaxSnakes]float32

// Options shape a tree.
type Options struct {
	// MaxBytes bounds its memory. A tree that has reached it goes on sampling without growing.
	MaxBytes int64
	// Shared lets several samplers work at once. Without it, the same calls always give the same results.
	Shared bool
	// Snake is the tree's own, and all others are its Enemies.
	Snake int
	Enemies
	// RootSpread is the share of the root's priors that all moves get alike.
	RootSpread float32
}

// A Tree is the search of one position.
type Tree struct {
	Options
	state    *battle.State
	networks nn.Networks
	root     *node
	young    moveStats // the own snake's at the root, after YoungSamples; the root's lock guards it

	mu     sync.Mutex
	chunks []*chunk
	full   atomic.Bool
}

// A turn is what leads from a node to a child: the joint move in the low byte, and above
// it the side from which royale then shrinks.
type turn uint16

const sideShift = 2 * MaxSnakes

func (t turn) moves() position.JointMove { return position.JointMove(t % (1 << sideShift)) }
func (t turn) side() battle.Move         { return battle.Move(t >> sideShift) }

type node struct {
	mu       sync.Mutex // in a shared tree, it guards all that changes, and the siblings of the children
	turn     turn
	terminal bool // the game or the room for the path has ended
	expanded bool // the stats have their moves
	visits   float32
	// The children form a binary trie: the bits of a turn choose among the siblings.
	children *node
	siblings [2]*node
	value    Chances
	stats    [MaxSnakes]moveStats
}

// Nodes come in chunks, so that a tree takes only the memory that it needs.
type chunk [256]node

var chunkPool = sync.Pool{New: func() any { return new(chunk) }}

// New returns a tree that holds only its root, s.
func New(s *battle.State, networks nn.Networks, o Options) *Tree {
	t := &Tree{Options: o, state: s, networks: networks, root: new(node)}
	first := t.NewSampler(0)
	defer first.Recycle()
	t.root.value, t.root.terminal = first.evaluate(0)
	first.expand(t.root, 0)
	for i := range t.root.stats {
		t.root.stats[i].spread(o.RootSpread)
	}
	return t
}

// Recycle gives the tree's memory to a later one. All its samplers must have stopped.
func (t *Tree) Recycle() {
	for _, c := range t.chunks {
		chunkPool.Put(c)
	}
	t.root, t.chunks = nil, nil
}

// newChunk returns nothing if the tree is full. The first chunk is always given.
func (t *Tree) newChunk() []node {
	if t.full.Load() {
		return nil
	}
	c := chunkPool.Get().(*chunk)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.chunks = append(t.chunks, c)
	t.full.Store(int64(len(t.chunks)+1)*int64(unsafe.Sizeof(*c)) > t.MaxBytes)
	return c[:]
}

func (t *Tree) lock(n *node) {
	if t.Shared {
		n.mu.Lock()
	}
}

func (t *Tree) unlock(n *node) {
	if t.Shared {
		n.mu.Unlock()
	}
}

// link returns the place of the child that a turn leads to.
func (n *node) link(by turn) **node {
	place := &n.children
	for bits := by * turnMixer; *place != nil && (*place).turn != by; bits <<= 1 {
		place = &(*place).siblings[bits>>15]
	}
	return place
}

// turnMixer is odd, and spreads a turn's bits over the high ones, which the trie reads first.
const turnMixer = 40503

// Samples returns how many have begun.
func (t *Tree) Samples() int {
	t.lock(t.root)
	defer t.unlock(t.root)
	return int(t.root.visits)
}

// Root returns a copy of a snake's statistics at the root.
func (t *Tree) Root(snake int) MoveValues {
	t.lock(t.root)
	defer t.unlock(t.root)
	return MoveValues{t.root.stats[snake]}
}

// YoungRoot returns the own snake's statistics at the root as they were after YoungSamples,
// or as they are if there have been no more.
func (t *Tree) YoungRoot() MoveValues {
	t.lock(t.root)
	defer t.unlock(t.root)
	if t.root.visits <= YoungSamples {
		return MoveValues{t.root.stats[t.Snake]}
	}
	return MoveValues{t.young}
}

// MostVisited returns the line in which a snake begins with m, and all other moves are the
// most visited ones. It is as that snake sees it, and ends where the samples become too few.
// No sampler may be at work.
func (t *Tree) MostVisited(snake int, m battle.Move) (line []position.JointMove) {
	const minVisits = 8
	for n := t.root; n != nil && n.visits >= minVisits; {
		var moves position.JointMove
		for i := range n.stats {
			if n == t.root && i == snake {
				moves |= position.JointOf(i, m)
			} else {
				moves |= position.JointOf(i, n.stats[i].moves[slices.Index(n.stats[i].visits[:], slices.Max(n.stats[i].visits[:]))])
			}
		}
		line = append(line, moves.SeenBy(snake))
		n = *n.link(turn(moves))
	}
	return line
}
