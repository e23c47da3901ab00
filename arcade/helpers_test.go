package arcade

import (
	"testing"

	"snakepit/grid"
)

func at(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

// scene starts a game with the head at (0,0), heading right, and still fruit where given.
func scene(t *testing.T, rules Mechanics, fruit ...grid.Cell) *Game {
	t.Helper()
	g, err := NewGame(Level{Mechanics: rules}, 1)
	if err != nil {
		t.Fatal(err)
	}
	g.body, g.onBody, g.fruit = nil, [area]bool{}, nil
	g.extend(at(0, 0))
	for _, c := range fruit {
		g.fruit = append(g.fruit, thing{cell: c})
	}
	return g
}

// lay replaces the body, tail first.
func (g *Game) lay(cells ...grid.Cell) {
	g.body, g.onBody, g.pending = nil, [area]bool{}, 0
	for _, c := range cells {
		g.extend(c)
	}
}

// walk plays a step for each letter.
func (g *Game) walk(letters string) *View {
	for i := range len(letters) {
		d, _ := grid.ParseDirection(letters[i])
		g.Turn(d)
		g.until(g.frame + StepPeriod - g.frame%StepPeriod)
	}
	return g.View(PlayerSight)
}

func (g *Game) until(frame int) *View {
	for g.frame < frame && g.outcome == Playing {
		g.Tick()
	}
	return g.View(PlayerSight)
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
