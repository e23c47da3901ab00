package battle

import (
	"math/rand/v2"
	"slices"
)

// Shrink applies the royale rule to a state that has just been stepped. On each
// turn divisible by ShrinkEvery, one random side of the safe rectangle moves in
// by a cell, and a single layer of hazard covers everything outside it.
func (s *State) Shrink(rng *rand.Rand) {
	if s.ShrinkEvery < 1 || s.Turn%s.ShrinkEvery != 0 {
		return
	}
	low, high := s.safeRectangle()
	switch allMoves[rng.IntN(len(allMoves))] {
	case Up:
		low.Y++
	case Down:
		high.Y--
	case Left:
		high.X--
	case Right:
		low.X++
	}
	var safe cellSet
	for x := low.X; x <= high.X; x++ {
		for y := low.Y; y <= high.Y; y++ {
			safe.add(Point{x, y})
		}
	}
	s.Hazards = s.cellsOutside(&safe)
}

// safeRectangle returns the corners of the least rectangle around all cells
// without a hazard. When there are none, low exceeds high.
func (b *Board) safeRectangle() (low, high Point) {
	var hazards cellSet
	for _, p := range b.Hazards {
		if b.Contains(p) {
			hazards.add(p)
		}
	}
	low, high = Point{b.Width, b.Height}, Point{-1, -1}
	for _, p := range b.cellsOutside(&hazards) {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// layTrails applies snail_mode. Like the official map, it keeps the layers that
// a tail is about to leave in Hazards, parked above the board at y+Height.
func (b *Board) layTrails() {
	var faded cellSet
	hazards := make([]Point, 0, len(b.Hazards))
	for _, p := range b.Hazards {
		switch landing := (Point{p.X, p.Y - b.Height}); {
		case b.Contains(landing):
			if !slices.ContainsFunc(b.Snakes, func(s Snake) bool { return s.Head() == landing }) {
				hazards = append(hazards, landing)
			}
		case !b.Contains(p):
		case faded.has(p):
			hazards = append(hazards, p)
		default:
			faded.add(p) // each cell loses its first layer
		}
	}
	for _, snake := range b.Snakes {
		if !snake.tailStacked() {
			parked := Point{snake.Tail().X, snake.Tail().Y + b.Height}
			hazards = append(hazards, slices.Repeat([]Point{parked}, len(snake.Body))...)
		}
	}
	b.Hazards = hazards
}
