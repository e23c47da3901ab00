package battle

import (
	"errors"
	"math/rand/v2"
)

// Game is a state together with the chance that drives it: it deals the start,
// and adds food and hazards after each turn.
type Game struct {
	State
	rng  *rand.Rand
	solo bool
}

// NewGame deals a start position for snakes with the given IDs, which are also
// their names. The same arguments and moves always give the same game.
func NewGame(rules Rules, width, height int, ids []string, seed uint64) (*Game, error) {
	if err := checkLimits(width, height, len(ids)); err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, errors.New("a game needs at least one snake")
	}
	if rules.Ruleset == Royale && rules.Map == SnailMap {
		return nil, errors.New("the royale ruleset would erase the trails of snail_mode: choose another ruleset or map")
	}
	g := &Game{
		State: State{Rules: rules, Board: Board{Width: width, Height: height}},
		rng:   rand.New(rand.NewPCG(seed, 0)),
		solo:  rules.Ruleset == Solo || len(ids) == 1,
	}
	if err := g.placeSnakes(ids); err != nil {
		return nil, err
	}
	if rules.Map != EmptyMap {
		g.placeFirstFood()
	}
	if err := g.Validate(); err != nil {
		return nil, err
	}
	return g, nil
}

// Over reports whether the game has ended: when at most one snake lives, or in
// a solo game when none does.
func (g *Game) Over() bool {
	return len(g.Snakes) == 0 || len(g.Snakes) == 1 && !g.solo
}

// Play plays a whole turn: [State.Step], then the changes that the map makes.
func (g *Game) Play(moves []Move) []Elimination {
	dead := g.Step(moves)
	if g.Map != EmptyMap {
		g.spawnFood()
	}
	if g.Ruleset == Royale || g.Map == RoyaleMap {
		g.Shrink(g.rng)
	}
	if g.Map == SnailMap {
		g.layTrails()
	}
	return dead
}
