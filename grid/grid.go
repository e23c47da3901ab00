// Package grid has the cells and directions of a flat board, on which y grows
// downward.
package grid

import (
	"fmt"
	"strings"
)

// A Cell is a place on a board, counted from the top left.
type Cell struct{ X, Y int }

// A Direction is one of four.
type Direction uint8

// The directions.
const (
	Up Direction = iota
	Down
	Left
	Right
)

const letters = "UDLR"

// Directions lists all four.
func Directions() [4]Direction { return [4]Direction{Up, Down, Left, Right} }

// ParseDirection reads U, D, L or R, in either case.
func ParseDirection(letter byte) (Direction, bool) {
	if 'a' <= letter && letter <= 'z' {
		letter -= 'a' - 'A'
	}
	at := strings.IndexByte(letters, letter)
	return Direction(max(at, 0)), at >= 0
}

// Letter is U, D, L or R.
func (d Direction) Letter() byte { return letters[d&3] }

func (d Direction) String() string { return [...]string{"up", "down", "left", "right"}[d&3] }

// Opposite is the way back.
func (d Direction) Opposite() Direction { return d ^ 1 }

var offsets = [4]Cell{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}}

// Step returns the neighbour in a direction, which may be off the board.
func (c Cell) Step(d Direction) Cell { return Cell{c.X + offsets[d&3].X, c.Y + offsets[d&3].Y} }

// Towards returns a direction that leads from c closer to another cell.
func (c Cell) Towards(other Cell) Direction {
	switch {
	case other.X > c.X:
		return Right
	case other.X < c.X:
		return Left
	case other.Y > c.Y:
		return Down
	}
	return Up
}

// Distance is the number of steps to another cell, with nothing in the way.
func (c Cell) Distance(other Cell) int {
	return max(c.X-other.X, other.X-c.X) + max(c.Y-other.Y, other.Y-c.Y)
}

func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.X, c.Y) }

// A Size is the extent of a board.
type Size struct{ Width, Height int }

// Area is the number of cells.
func (s Size) Area() int { return s.Width * s.Height }

// Holds reports whether a cell is on the board.
func (s Size) Holds(c Cell) bool { return uint(c.X) < uint(s.Width) && uint(c.Y) < uint(s.Height) }

// Index numbers the cells row by row, from 0.
func (s Size) Index(c Cell) int { return c.Y*s.Width + c.X }

// Cell undoes [Size.Index].
func (s Size) Cell(index int) Cell { return Cell{index % s.Width, index / s.Width} }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// Wrap brings a cell that is at most one board away back onto a board whose opposite
// edges are joined.
func (s Size) Wrap(c Cell) Cell { return Cell{wrap(c.X, s.Width), wrap(c.Y, s.Height)} }

func wrap(at, side int) int {
	switch {
	case at < 0:
		return at + side
	case at >= side:
		return at - side
	}
	return at
}
