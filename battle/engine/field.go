package engine

import "snakepit/battle"

// smallSide is the longest side of a board that fits one word for each colour.
const smallSide = 11

// field holds what no move changes: the board's shape, its hazards and the
// ruleset.
type field struct {
	width, height int
	stride        int  // cells counted in each row; always odd
	words         int  // words of a plane in use; always even
	small         bool // raceSmall can be used
	wraps         bool
	constricts    bool
	solo          bool // nobody to outlive, so no position is won

	next        [planeCells][4]cell // by battle.Move
	x, y        [planeCells]int8
	damage      [planeCells]int8 // all layers together; negative heals
	worstDamage int16

	cells    plane
	hasLeft  plane // cells outside the first column
	hasRight plane // cells outside the last column
	edge     plane // the outermost ring
	harmful  plane
	deadly   plane // hazards that kill even at full health
}

func (f *field) load(s *battle.State) {
	*f = field{
		width: s.Width, height: s.Height, stride: max(s.Width|1, smallSide),
		wraps: s.Ruleset.Wraps(), constricts: s.Ruleset.Constricts(), solo: len(s.Snakes) == 1,
	}
	f.words = cellNumber(f.stride*f.height-1).word()&^1 + 2
	f.small = f.width == smallSide && f.height == smallSide || f.width <= smallSide && f.height <= smallSide && !f.wraps
	for y := range s.Height {
		for x := range s.Width {
			f.addCell(s, battle.Point{X: x, Y: y})
		}
	}
	for _, p := range s.Hazards {
		if s.Contains(p) {
			f.addHazard(f.cellAt(p), s.HazardDamage)
		}
	}
}

func (f *field) addCell(s *battle.State, p battle.Point) {
	c := f.cellAt(p)
	f.cells.add(c)
	f.x[c], f.y[c] = int8(p.X), int8(p.Y)
	for m := range f.next[c] {
		f.next[c][m] = f.cellAt(s.Next(p, battle.Move(m)))
	}
	if p.X > 0 {
		f.hasLeft.add(c)
	}
	if p.X < s.Width-1 {
		f.hasRight.add(c)
	}
	if p.X == 0 || p.Y == 0 || p.X == s.Width-1 || p.Y == s.Height-1 {
		f.edge.add(c)
	}
}

func (f *field) addHazard(c cell, damage int) {
	limit := func(n int) int { return min(max(n, -battle.MaxHealth), battle.MaxHealth) }
	f.damage[c] = int8(limit(int(f.damage[c]) + limit(damage)))
	f.worstDamage = max(f.worstDamage, int16(f.damage[c]))
	if f.damage[c] > 0 {
		f.harmful.add(c)
	}
	if f.damage[c] >= battle.MaxHealth-1 {
		f.deadly.add(c)
	}
}

func (f *field) cellAt(p battle.Point) cell {
	if p.X < 0 || p.X >= f.width || p.Y < 0 || p.Y >= f.height {
		return wall
	}
	return cellNumber(p.Y*f.stride + p.X)
}

// distance is the number of moves between two cells on an empty board.
func (f *field) distance(a, b cell) int {
	dx, dy := abs(int(f.x[a]-f.x[b])), abs(int(f.y[a]-f.y[b]))
	if f.wraps {
		dx, dy = min(dx, f.width-dx), min(dy, f.height-dy)
	}
	return dx + dy
}

func abs(n int) int { return max(n, -n) }
