package position

import (
	"math/rand/v2"
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/nn"
)

// sitesByTheRules returns the cells that get food in a game that asks for all that it can hold.
func sitesByTheRules(t *testing.T, pos *Position, s *battle.State, moves []battle.Move) (sites []Cell) {
	t.Helper()
	greedy, stepped := s.Clone(), s.Clone()
	greedy.MinimumFood = s.Width * s.Height
	g, err := battle.GameFrom(greedy, 1)
	if err != nil {
		t.Fatal(err)
	}
	g.Play(moves)
	stepped.Step(moves)
	for _, food := range g.Food {
		if !slices.Contains(stepped.Food, food) {
			sites = append(sites, pos.cellAt(food))
		}
	}
	slices.Sort(sites)
	return sites
}

func TestFoodSitesEqualTheReferenceRules(t *testing.T) {
	rng, pos := rand.New(rand.NewPCG(31, 0)), new(Position)
	for seed := range uint64(30) {
		g := newGame(t, battle.Rules{Settings: battle.DefaultSettings()}, []int{9, 11}[seed%2], 4, seed)
		for len(g.Snakes) > 2 && g.Turn < 40 {
			moves := battletest.Moves(rng, &g.State)
			pos.Load(&g.State, 0, nn.Networks{})
			pos.Step(0, jointOf(&g.State, &g.State, moves))
			want, got := sitesByTheRules(t, pos, &g.State, moves), []Cell(nil)
			before := pos.FoodCount(1)
			for site, ok := pos.FoodSite(1, rng.Uint32()); ok; site, ok = pos.FoodSite(1, rng.Uint32()) {
				pos.AddFood(1, site)
				got = append(got, site)
			}
			slices.Sort(got)
			if g.Play(moves); !g.Over() && (!slices.Equal(got, want) || pos.FoodCount(1) != before+len(want)) {
				t.Fatalf("the sites are %v, want %v, in\n%v", got, want, &g.Board)
			}
		}
	}
}
