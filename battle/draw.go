package battle

import (
	"fmt"
	"strings"
)

// String draws the board with the highest row first. Snakes[0] has the head A,
// Snakes[1] the head B, and so on; each other segment points to the one before
// it. Food is *, a hazard ~, and food in a hazard %.
//
//	2  . > A
//	1  . ^ *
//	0  ~ ~ ~
//	   0 1 2
func (b *Board) String() string {
	return b.Draw(func(_ Point, mark rune) string { return string(mark) })
}

// Draw is String with each cell's mark replaced by what paint returns, which
// should be one column wide on the screen.
func (b *Board) Draw(paint func(p Point, mark rune) string) string {
	marks := b.marks()
	cellWidth := 2
	if b.Width > 10 {
		cellWidth = 3
	}
	var out strings.Builder
	for y := b.Height - 1; y >= 0; y-- {
		fmt.Fprintf(&out, "%2d ", y)
		for x := range b.Width {
			mark, ok := marks[Point{x, y}]
			if !ok {
				mark = '.'
			}
			out.WriteString(strings.Repeat(" ", cellWidth-1) + paint(Point{x, y}, mark))
		}
		out.WriteByte('\n')
	}
	out.WriteString("   ")
	for x := range b.Width {
		fmt.Fprintf(&out, "%*d", cellWidth, x)
	}
	out.WriteByte('\n')
	return out.String()
}

func (b *Board) marks() map[Point]rune {
	marks := map[Point]rune{}
	for _, p := range b.Hazards {
		marks[p] = '~'
	}
	for _, p := range b.Food {
		if marks[p] == '~' {
			marks[p] = '%'
		} else {
			marks[p] = '*'
		}
	}
	for i, snake := range b.Snakes {
		cells := snake.Cells()
		for j, p := range cells {
			if j == 0 {
				marks[p] = rune('A' + i)
			} else {
				marks[p] = arrow(p, cells[j-1])
			}
		}
	}
	return marks
}

// arrow points from a segment to the one before it. A step of more than one
// cell went the other way, round a wrapped edge.
func arrow(from, to Point) rune {
	switch dx, dy := to.X-from.X, to.Y-from.Y; {
	case dx == 1 || dx < -1:
		return '>'
	case dx != 0:
		return '<'
	case dy == 1 || dy < -1:
		return '^'
	default:
		return 'v'
	}
}
