// Package position is the engine's board: bitboards, one turn of the rules, the safe
// moves, hashing and the evaluation. They are one package because the assembly of the
// Voronoi fill reads the board's fields directly.
//
// A Position holds a root and one line of play from it, with a PlyState for each ply.
// Step writes the next ply and leaves the earlier ones alone, so a search undoes nothing
// and allocates nothing. The snake that a position is loaded for always has the index Us.
//
//	position.go, static.go   what moves change, and what they don't
//	bitboard.go, spread.go   the layout of the bits, and moving all cells by one step
//	step.go, moves.go        the rules
//	hazards.go               snail trails and royale's shrinking
//	voronoi*.go              each side's territory
//	features.go, eval.go     the networks' basic inputs, and the score
//	further.go, chambers.go  the inputs that cost more: tolls, paths, and every enemy's territory
//	succession.go, races.go  those for constrictor alone, and for royale
//	policy.go, region.go     the policy's inputs, and the small bitboards that these use
package position

import (
	"slices"

	"snakepit/battle"
	"snakepit/battle/internal/nn"
)

// MaxDepth is the most turns that a search looks ahead.
const MaxDepth = 64

// MaxPly is the most turns that a line can reach, extensions included.
const MaxPly = 80

// Us is the index of the snake that the position is loaded for.
const Us = 0

// A trail lists the cells that a snake has covered, oldest first. All heads sit
// at rootTop+ply, so a move writes one entry and nothing needs undoing:
//
//	index   tail      rootTop       rootTop+ply
//	... ─────●─────────────●─────────────◆
//	         └────── the body now ───────┘
type trail [rootTop + MaxPly + 1]Cell

const rootTop = battle.MaxSize * battle.MaxSize

type snake struct {
	head   Cell
	tail   int16 // index into the trail
	length int16 // counts the segments stacked on the tail too
	health int16
}

// PlyState is the part of a position that moves change. Each ply has its own.
type PlyState struct {
	free    Bitboard // cells with no snake on them
	food    Bitboard
	snakes  [battle.MaxSnakes]snake
	Alive   SnakeSet
	hazards uint8  // index into Position.hazards
	BodyKey uint64 // hash of the bodies and the food; set by Key
}

// Head returns the cell of snake i's head.
func (st *PlyState) Head(i int) Cell { return st.snakes[i].head }

// Length returns the length of snake i.
func (st *PlyState) Length(i int) int { return int(st.snakes[i].length) }

// Position is a root position and the line of play being searched from it. It is large,
// so it is meant to be loaded again and again.
type Position struct {
	staticBoard
	states   [MaxPly + 1]PlyState
	trails   [battle.MaxSnakes]trail
	prefixes [battle.MaxSnakes]prefixXOR
	hazardRules
	hazards   []hazardMap // the root's, and those that the line has led to
	vector    vectorFill
	frontiers [2]frontiers // of the last fill in plain Go
	owned     [2]region    // each side's territory in the last fill of a small board
	networks  nn.Networks
	inputs    Seats
}

// At returns the state at a ply of the current line. The root is ply 0.
func (p *Position) At(ply int) *PlyState { return &p.states[ply] }

// Solo reports whether the root has one snake. With nobody to outlive, no position is won.
func (p *Position) Solo() bool { return p.solo }

// Constricts reports whether every snake grows on every turn.
func (p *Position) Constricts() bool { return p.constricts }

// IndexFor maps an index of a battle.State's snakes to that in a position loaded for
// snake you, and back: snake you swaps places with the first.
func IndexFor(i, you int) int {
	switch i {
	case you:
		return Us
	case Us:
		return you
	}
	return i
}

// Load makes a valid state the root, as snake you sees it. Only Evaluate needs the networks.
func (p *Position) Load(s *battle.State, you int, networks nn.Networks) {
	p.networks = networks
	p.load(s)
	root := &p.states[0]
	*root = PlyState{free: p.cells}
	for _, food := range s.Food {
		root.food.add(p.cellAt(food))
	}
	for i, sn := range s.Snakes {
		p.addSnake(IndexFor(i, you), sn)
	}
	p.loadHazards(s)
}

func (p *Position) addSnake(i int, sn battle.Snake) {
	root := &p.states[0]
	cells := sn.Cells()
	tail := rootTop + 1 - len(cells)
	clear(p.prefixes[i][tail:][:prefixStart+1])
	for j, segment := range slices.Backward(cells) {
		p.trails[i][rootTop-j] = p.cellAt(segment)
		p.prefixes[i].lay(rootTop-j, p.cellAt(segment))
		root.free.remove(p.cellAt(segment))
	}
	root.Alive |= 1 << i
	root.snakes[i] = snake{
		head:   p.cellAt(sn.Head()),
		tail:   int16(tail),
		length: int16(len(sn.Body)),
		health: int16(sn.Health),
	}
}

// leaving returns the trail index that the snake's next move gives up. It is
// below s.tail while segments are stacked, and then no cell is given up.
func (s *snake) leaving(ply int) int { return rootTop + ply + 1 - int(s.length) }
