package engine

import (
	"slices"

	"snakepit/battle"
)

// maxPly is the most turns that a line can reach, extensions included.
const maxPly = 80

// us is the index of the snake that the search plays.
const us = 0

// A trail lists the cells that a snake has covered, oldest first. All heads sit
// at rootTop+ply, so a move writes one entry and nothing needs undoing:
//
//	index   tail      rootTop       rootTop+ply
//	... ─────●─────────────●─────────────◆
//	         └────── the body now ───────┘
type trail [rootTop + maxPly + 1]cell

const rootTop = battle.MaxSize * battle.MaxSize

type snake struct {
	head   cell
	tail   int16 // index into the trail
	length int16 // counts the segments stacked on the tail too
	health int16
}

// frame is the part of a position that moves change. Each ply has its own.
type frame struct {
	free   plane // cells with no snake on them
	food   plane
	snakes [battle.MaxSnakes]snake
	alive  snakeSet
	links  uint64 // hash of the bodies and the food; set by key
}

// board is a root position and the line of play being searched from it.
type board struct {
	field
	frames [maxPly + 1]frame
	trails [battle.MaxSnakes]trail
	sweeps [battle.MaxSnakes]sweep
	vector vectorRace
}

// seatOf maps an index of the state's snakes to the board's, and back: snake
// you trades places with the first.
func seatOf(i, you int) int {
	switch i {
	case you:
		return us
	case us:
		return you
	}
	return i
}

func (b *board) load(s *battle.State, you int) {
	b.field.load(s)
	root := &b.frames[0]
	*root = frame{free: b.cells}
	for _, p := range s.Food {
		root.food.add(b.cellAt(p))
	}
	for i, sn := range s.Snakes {
		b.addSnake(seatOf(i, you), sn)
	}
}

func (b *board) addSnake(i int, sn battle.Snake) {
	root := &b.frames[0]
	cells := sn.Cells()
	tail := rootTop + 1 - len(cells)
	clear(b.sweeps[i][tail:][:sweepStart+1])
	for j, p := range slices.Backward(cells) {
		b.trails[i][rootTop-j] = b.cellAt(p)
		b.sweeps[i].lay(rootTop-j, b.cellAt(p))
		root.free.remove(b.cellAt(p))
	}
	root.alive |= 1 << i
	root.snakes[i] = snake{
		head:   b.cellAt(sn.Head()),
		tail:   int16(tail),
		length: int16(len(sn.Body)),
		health: int16(sn.Health),
	}
}

// leaving returns the trail index that the snake's next move gives up. It is
// below s.tail while segments are stacked, and then no cell is given up.
func (s *snake) leaving(ply int) int { return rootTop + ply + 1 - int(s.length) }
