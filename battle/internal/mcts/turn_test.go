package mcts

import (
	"math"
	"testing"

	"snakepit/battle"
)

func TestRoyaleTreeDrawsFoodAsOftenAsTheRules(t *testing.T) {
	const samples = 2000
	for name, c := range map[string]struct {
		ruleset         battle.Ruleset
		minimum, chance int
		want            float64
	}{
		"the usual settings": {battle.Royale, 1, 15, 0.14},
		"too little food":    {battle.Royale, 6, 0, 1},
		"no new food":        {battle.Royale, 0, 0, 0},
		"standard":           {battle.Standard, 6, 15, 0},
	} {
		s := deal(t, c.ruleset)
		s.MinimumFood, s.FoodSpawnChance = c.minimum, c.chance
		_, sampler := grown(s, Options{MaxBytes: roomy}, 0)
		drawn, placed := 0, 0
		for range samples {
			sampler.Sample()
			if _, ok := sampler.path[0].food(); ok {
				drawn++
			}
			sampler.at(1)
			placed += sampler.board.FoodCount(1) - len(s.Food)
		}
		if placed != drawn || math.Abs(float64(drawn)/samples-c.want) > 0.02 {
			t.Errorf("%s: %d of %d first turns drew food and %d got it, want a share of %v", name, drawn, samples, placed, c.want)
		}
	}
}
