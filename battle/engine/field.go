package engine

import (
	"snakepit/battle"
	"snakepit/internal/battle/network"
)

// smallSide is the longest side of a board that fits one word for each colour.
const smallSide = 11

// fullSize is the shrinkage of an 11×11 board.
const fullSize = 1 << 10

// shape is what depends only on the board's size and on whether it wraps.
type shape struct {
	width, height int
	stride        int  // cells counted in each row; always odd
	words         int  // words of a plane in use; always even
	small         bool // raceSmall can be used
	wraps         bool
	shrinkage     int // the area of 11×11 over that of this board, times fullSize

	next  [planeCells][4]cell // by battle.Move
	x, y  [planeCells]int8
	place [planeCells]int8 // for network.Place

	cells    plane
	hasLeft  plane // cells outside the first column
	hasRight plane // cells outside the last column
	edge     plane // the outermost ring
	rim      plane // the same, unless the board wraps
	centre   plane // the middle quarter or so, likewise
}

// field holds what no move changes: the board's shape, its hazards and the
// ruleset.
type field struct {
	shape
	constricts bool
	solo       bool // nobody to outlive, so no position is won

	damage      [planeCells]int8 // all layers together; negative heals
	worstDamage int16
	harmful     plane
	deadly      plane             // hazards that kill even at full health
	shrinkIn    [maxPly + 1]int16 // by ply: turns until the hazards grow
}

func (f *field) load(s *battle.State) {
	if f.width != s.Width || f.height != s.Height || f.wraps != s.Ruleset.Wraps() { // else it is left from the last search
		f.reshape(s)
	}
	f.constricts, f.solo = s.Ruleset.Constricts(), len(s.Snakes) == 1
	f.damage, f.worstDamage, f.harmful, f.deadly = [planeCells]int8{}, 0, plane{}, plane{}
	for _, p := range s.Hazards {
		if s.Contains(p) {
			f.addHazard(f.cellAt(p), s.HazardDamage)
		}
	}
	for ply := range f.shrinkIn {
		if f.shrinkIn[ply] = network.Never; network.Shrinks(s.Rules) && s.ShrinkEvery > 0 {
			f.shrinkIn[ply] = int16(min(s.ShrinkEvery-(s.Turn+ply)%s.ShrinkEvery, network.Never))
		}
	}
}

func (f *field) reshape(s *battle.State) {
	f.shape = shape{width: s.Width, height: s.Height, stride: max(s.Width|1, smallSide), wraps: s.Ruleset.Wraps()}
	f.words = cellNumber(f.stride*f.height-1).word()&^1 + 2
	f.small = f.width == smallSide && f.height == smallSide || f.width <= smallSide && f.height <= smallSide && !f.wraps
	f.shrinkage = fullSize * smallSide * smallSide / (f.width * f.height)
	for y := range s.Height {
		for x := range s.Width {
			f.addCell(s, battle.Point{X: x, Y: y})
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
	fromSide, fromEnd := min(p.X, s.Width-1-p.X), min(p.Y, s.Height-1-p.Y)
	if fromSide == 0 || fromEnd == 0 {
		f.edge.add(c)
	}
	if f.place[c] = network.NoPlace; f.wraps {
		return
	}
	f.place[c] = int8(network.Pair(min(fromSide, network.MostPlace), min(fromEnd, network.MostPlace)))
	if f.edge.has(c) {
		f.rim.add(c)
	} else if fromSide >= (s.Width+1)/4 && fromEnd >= (s.Height+1)/4 {
		f.centre.add(c)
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
	dx, dy := f.offset(a, b)
	return dx + dy
}

func (f *field) offset(a, b cell) (dx, dy int) {
	dx, dy = abs(int(f.x[a]-f.x[b])), abs(int(f.y[a]-f.y[b]))
	if f.wraps {
		dx, dy = min(dx, f.width-dx), min(dy, f.height-dy)
	}
	return dx, dy
}

func abs(n int) int { return max(n, -n) }
