package webapp

import "snakepit/battle"

const noOwner = -1

// territory gives each cell to the snake that can reach it first, as bodies move out of
// the way. The longer snake wins a tie, and a cell that equals reach together is no one's.
func territory(s *battle.State) []int {
	index := func(p battle.Point) int { return p.Y*s.Width + p.X }
	owners, reached, freeFrom := make([]int, s.Width*s.Height), map[battle.Point]bool{}, map[battle.Point]int{}
	for i := range owners {
		owners[i] = noOwner
	}
	fronts := make([][]battle.Point, len(s.Snakes))
	for i, snake := range s.Snakes {
		fronts[i] = snake.Body[:1]
		for at, p := range snake.Body {
			if freeFrom[p] = max(freeFrom[p], len(snake.Body)-at); s.Ruleset.Constricts() {
				reached[p] = true
			}
		}
	}
	for turn, open := 1, true; open; turn++ {
		claims := map[battle.Point]claim{}
		for i, front := range fronts {
			for _, next := range neighbours(s, front) {
				if !reached[next] && freeFrom[next] <= turn {
					claims[next] = claims[next].with(i, len(s.Snakes[i].Body))
				}
			}
			fronts[i] = nil
		}
		for p, c := range claims {
			if reached[p], owners[index(p)] = true, c.owner; c.owner != noOwner {
				fronts[c.owner] = append(fronts[c.owner], p)
			}
		}
		open = len(claims) > 0
	}
	return owners
}

type claim struct{ owner, length int }

func (c claim) with(snake, length int) claim {
	switch {
	case length > c.length:
		return claim{snake, length}
	case length == c.length && snake != c.owner:
		return claim{noOwner, length}
	}
	return c
}

func neighbours(s *battle.State, cells []battle.Point) (all []battle.Point) {
	for _, p := range cells {
		for m := battle.Up; m <= battle.Right; m++ {
			if next := s.Next(p, m); s.Contains(next) {
				all = append(all, next)
			}
		}
	}
	return all
}
