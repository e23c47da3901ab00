package mcts

import (
	"math"
	"math/rand/v2"
	"sync"

	"snakepit/battle"
	"snakepit/battle/internal/position"
)

// A Sampler is one thread's part in a tree.
type Sampler struct {
	tree   *Tree
	random rand.PCG
	spare  []node // the rest of its chunk

	// The board catches up with the path only when it is needed.
	board   position.Position
	path    [position.MaxDepth]turn
	played  int
	options position.Options

	work int64
}

var samplerPool = sync.Pool{New: func() any { return new(Sampler) }}

// NewSampler returns the sampler for one thread, counted from 0.
func (t *Tree) NewSampler(thread int) *Sampler {
	s := samplerPool.Get().(*Sampler)
	s.tree, s.spare, s.played, s.work = t, nil, 0, 0
	s.random.Seed(1+uint64(thread), uint64(t.state.Turn))
	s.board.Load(t.state, 0, t.networks)
	return s
}

// Recycle gives the sampler's memory to a later one.
func (s *Sampler) Recycle() {
	s.tree, s.spare = nil, nil
	samplerPool.Put(s)
}

// Work counts the evaluations so far. Each costs about as much as a node of alpha-beta.
func (s *Sampler) Work() int64 { return s.work }

// Sample walks from the root, and returns the value of the position where it ends.
func (s *Sampler) Sample() Chances { return s.sample(s.tree.root, 0) }

func (s *Sampler) sample(n *node, ply int) Chances {
	t := s.tree
	if n.terminal {
		s.work++
		return n.value
	}
	t.lock(n)
	if !n.expanded {
		s.expand(n, ply)
	}
	if ply == 0 && n.visits == YoungSamples {
		t.young = n.stats[t.Snake]
	}
	n.visits++
	var picks [MaxSnakes]int
	var moves position.JointMove
	noise, bonus := s.random.Uint64(), float32(math.Sqrt(float64(n.visits)))
	for i := range n.stats {
		picks[i] = n.stats[i].pick(bonus, t.Fear, uint16(noise>>(16*i)))
		moves |= position.JointOf(i, n.stats[i].moves[picks[i]])
	}
	by := s.turnOf(moves, ply)
	child := *n.link(by)
	t.unlock(n)

	result, added := s.descend(child, ply, by)

	t.lock(n)
	n.adopt(added)
	for i := range n.stats {
		n.stats[i].update(picks[i], result[i])
	}
	t.unlock(n)
	return result
}

// SampleMove is a sample from the root in which one snake plays m, and the others play
// as they have so far. The root does not learn from it, or they would come to expect m.
// Sample must have been called before, and the tree must not be shared.
func (s *Sampler) SampleMove(snake int, m battle.Move) Chances {
	root, moves := s.tree.root, position.JointOf(snake, m)
	for i := range root.stats {
		if i != snake {
			moves |= position.JointOf(i, root.stats[i].draw(s.random.Uint64()))
		}
	}
	by := s.turnOf(moves, 0)
	result, added := s.descend(*root.link(by), 0, by)
	root.adopt(added)
	return result
}

// turnOf adds a random side to the moves, if royale shrinks after them.
func (s *Sampler) turnOf(moves position.JointMove, ply int) turn {
	if s.board.ShrinksAt(ply + 1) {
		return turn(moves) | turn(s.random.Uint64()%4)<<sideShift
	}
	return turn(moves)
}

// descend plays a turn, and samples on from the child that it leads to. If there is none,
// it evaluates the position, and returns a node for it unless the tree is full.
func (s *Sampler) descend(child *node, ply int, by turn) (_ Chances, added *node) {
	if s.path[ply] != by {
		s.path[ply], s.played = by, min(s.played, ply)
	}
	if child != nil {
		return s.sample(child, ply+1), nil
	}
	value, terminal := s.evaluate(ply + 1)
	added = s.allocate()
	if added != nil {
		added.turn, added.value, added.terminal, added.expanded, added.visits = by, value, terminal, false, 0
		added.children, added.siblings = nil, [2]*node{}
	}
	return value, added
}

// adopt links a new child, unless another thread has just added the same.
func (n *node) adopt(child *node) {
	if child != nil {
		if place := n.link(child.turn); *place == nil {
			*place = child
		}
	}
}

// allocate returns a node with stale contents, or nil.
func (s *Sampler) allocate() (n *node) {
	if len(s.spare) == 0 {
		s.spare = s.tree.newChunk()
	}
	if len(s.spare) > 0 {
		n, s.spare = &s.spare[0], s.spare[1:]
	}
	return n
}

// at plays the path up to ply.
func (s *Sampler) at(ply int) *position.PlyState {
	for ; s.played < ply; s.played++ {
		s.board.Step(s.played, s.path[s.played].moves())
		if s.board.ShrinksAt(s.played + 1) {
			s.board.Shrink(s.played+1, s.path[s.played].side())
		}
	}
	return s.board.At(ply)
}
