package bot

import (
	"cmp"
	"math"
	"slices"

	"snakepit/arcade"
)

// hunt looks for a route to fruit after which the snake lives as long as on its present
// walk, or, as hunger grows, nearly as long. The walk ends on whichever is taken.
func (p *planner) hunt() {
	k := &p.walk
	p.plan = k.path(p.plan[:0], 0)
	allowed := max(p.goal(0)-k.depth, 0) + max(p.hunger-p.Patience, 0)*p.goal(0)/p.Despair
	k.rewind(0)
	k.spare = int32(p.Spare * max(p.Patience-p.hunger, 0) / p.Patience)
	best, limit := int32(math.MaxInt32), p.escaper.work+p.HuntWork
	for _, end := range p.finalists() {
		if p.escaper.work > limit || end.cost >= best {
			break
		}
		p.router.take(end)
		p.escaper.extend(k.meal, p.goal(k.meal), p.TrialWork)
		short := p.goal(k.meal) - k.depth
		if cost := end.cost + int32(p.Shortfall*short); short <= allowed && cost < best {
			best, p.mealAt, p.plan = cost, k.meal, k.path(p.plan[:0], 0)
		}
		k.rewind(0)
	}
	if p.mealAt == noMeal {
		p.failures++
		p.rest = min(1+p.failures/2, p.LongestRest)
	}
	k.spare = 0
	k.follow(p.plan)
}

// finalists returns the ends of the best routes, with costs that include their outlook.
func (p *planner) finalists() []node {
	const mostFailures = 12
	k, failures := &p.walk, min(p.failures, mostFailures)
	taken := int(k.start) + len(k.stillBombs)
	slack := p.Slack + p.FullSlack*taken/area + failures*p.MoreSlack + k.fruitLap()
	ends := p.router.search(slack, int32(p.OpenSide+p.FullOpenSide*taken/area), int32(1+failures*p.MoreNoise))
	for i := range ends {
		ends[i].cost += p.bombCost(ends[i].cell)
	}
	byCost := func(a, b node) int { return cmp.Compare(a.cost, b.cost) }
	slices.SortStableFunc(ends, byCost)
	ends = ends[:min(len(ends), p.Finalists)]
	for i, end := range ends {
		p.router.take(end)
		ends[i].cost += int32(p.NextMeal * p.router.flood.meanWait(k, p.LongestWait) / stepCost)
		k.rewind(0)
	}
	slices.SortStableFunc(ends, byCost)
	return ends
}

// bombCost prices a still bomb left on a cell, by the sides that it takes from its
// neighbours. It matters where the fruit moves, since the snake then has a choice.
func (p *planner) bombCost(c cell) int32 {
	k, cost := &p.walk, 0
	if !k.dropsStillBombs() || !k.rules.Has(arcade.MovingFruit) {
		return 0
	}
	for _, side := range &k.links[c] {
		open := -1
		for _, other := range &k.links[side] {
			if k.entered[other] != stillBomb {
				open++
			}
		}
		switch {
		case k.entered[side] == stillBomb:
		case open == 1:
			cost += p.DeadEnd
		case open > 1:
			cost += p.NewWall * (open + 1)
		}
	}
	return int32(cost * stepCost)
}
