package bot

import (
	"sync"

	"snakepit/arcade"
	"snakepit/grid"
)

// A cell is a place on the board, numbered row by row.
type cell int16

const (
	area        = arcade.Side * arcade.Side
	noCell cell = -1
)

func cellOf(c grid.Cell) cell { return cell(c.Y*arcade.Side + c.X) }

func (c cell) point() grid.Cell { return grid.Cell{X: int(c) % arcade.Side, Y: int(c) / arcade.Side} }

func points(cells []cell) []grid.Cell {
	out := make([]grid.Cell, len(cells))
	for i, c := range cells {
		out[i] = c.point()
	}
	return out
}

// links holds each cell's neighbours, by direction.
type links [area][4]cell

var allLinks = sync.OnceValue(func() *[arcade.Side / 2]links {
	var all [arcade.Side / 2]links
	for rings := range all {
		for c := range cell(area) {
			for _, d := range grid.Directions() {
				all[rings][c][d] = cellOf(arcade.Board{Rings: rings}.Step(c.point(), d))
			}
		}
	}
	return &all
})

func linksOf(b arcade.Board) *links { return &allLinks()[b.Rings] }

// towards is the direction of a neighbour.
func (l *links) towards(from, to cell) grid.Direction {
	for d, next := range l[from] {
		if next == to {
			return grid.Direction(d)
		}
	}
	return grid.Right
}

// onward lists the directions that are no reversal of a heading.
var onward = [4][3]grid.Direction{
	grid.Up:    {grid.Up, grid.Left, grid.Right},
	grid.Down:  {grid.Down, grid.Right, grid.Left},
	grid.Left:  {grid.Left, grid.Down, grid.Up},
	grid.Right: {grid.Right, grid.Up, grid.Down},
}

// A cellSet has bit c%64 of word c/64 for each cell c.
type cellSet [(area + 63) / 64]uint64

func (s *cellSet) has(c cell) bool { return s[c>>6]>>(c&63)&1 != 0 }

func (s *cellSet) add(c cell) { s[c>>6] |= 1 << (c & 63) }
