// Package battle holds the rules of Battlesnake: the state of a game, one turn,
// the rulesets and maps, and the interface that bots implement.
//
// It is written to be read, and is the reference that faster code is tested
// against. The origin is the bottom left corner, and [Up] increases y.
package battle

import (
	"fmt"
	"slices"
)

// Limits on a game. [State.Validate] enforces them.
const (
	MaxSize   = 25   // cells along one side of the board
	MaxSnakes = 16   // living snakes
	MaxLength = 1000 // segments in one snake, stacked ones included
	MaxHealth = 100
)

// Point is a cell of the board, or a place off it.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// String returns the point as "(x,y)".
func (p Point) String() string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

// Snake is one player.
type Snake struct {
	ID     string
	Name   string
	Health int
	// Body starts at the head. Segments yet to unfold are stacked on the tail.
	Body []Point
}

// Head returns the first segment.
func (s Snake) Head() Point { return s.Body[0] }

// Tail returns the last segment.
func (s Snake) Tail() Point { return s.Body[len(s.Body)-1] }

// Cells returns Body without the extra segments stacked on the tail.
func (s Snake) Cells() []Point {
	for s.tailStacked() {
		s.Body = s.Body[:len(s.Body)-1]
	}
	return s.Body
}

// tailStacked reports whether the tail cell stays occupied after the next move.
func (s Snake) tailStacked() bool {
	return len(s.Body) > 1 && s.Body[len(s.Body)-2] == s.Tail()
}

// Board is the playing field and all that is on it.
type Board struct {
	Width, Height int
	Food          []Point
	// Hazards has one entry per layer. Entries off the board are allowed.
	Hazards []Point
	// Snakes holds the living snakes only.
	Snakes []Snake
}

// Contains reports whether p is on the board.
func (b *Board) Contains(p Point) bool {
	return p.X >= 0 && p.X < b.Width && p.Y >= 0 && p.Y < b.Height
}

// Index returns the place in Snakes of the snake with this ID, or -1.
func (b *Board) Index(id string) int {
	return slices.IndexFunc(b.Snakes, func(s Snake) bool { return s.ID == id })
}

// State is a position: all that a snake is told before it moves.
type State struct {
	Rules
	Board
	Turn int
}

// Clone returns a copy that shares no memory with s.
func (s *State) Clone() *State {
	c := *s
	c.Food = slices.Clone(s.Food)
	c.Hazards = slices.Clone(s.Hazards)
	c.Snakes = slices.Clone(s.Snakes)
	for i := range c.Snakes {
		c.Snakes[i].Body = slices.Clone(c.Snakes[i].Body)
	}
	return &c
}

// Next returns where a head at p lands after move m. That is off the board when
// the move crosses an edge and the ruleset does not wrap.
func (s *State) Next(p Point, m Move) Point {
	p = Point{p.X + steps[m].X, p.Y + steps[m].Y}
	if s.Ruleset.Wraps() {
		p = Point{(p.X + s.Width) % s.Width, (p.Y + s.Height) % s.Height}
	}
	return p
}

// Distance returns the number of moves between two cells on an empty board.
func (s *State) Distance(a, b Point) int {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	if s.Ruleset.Wraps() {
		dx, dy = min(dx, s.Width-dx), min(dy, s.Height-dy)
	}
	return dx + dy
}

// cellSet is a set of cells on a board of any allowed size.
type cellSet [MaxSize]uint32

func (c *cellSet) add(p Point)      { c[p.Y] |= 1 << p.X }
func (c *cellSet) has(p Point) bool { return c[p.Y]>>p.X&1 != 0 }
