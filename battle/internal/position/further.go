package position

import "snakepit/battle/internal/nn"

// This file measures the inputs that follow the basic ones. Only a small board with walls
// has them exactly. On any other, the basic inputs stand in.

// furtherFeatures is one side's part of those inputs.
type furtherFeatures = [nn.FurtherSideInputs]int16

func furtherOf(x *nn.Inputs, side int) *furtherFeatures {
	return (*furtherFeatures)(x[nn.BasicInputs+side*nn.FurtherSideInputs:])
}

// measureFurther completes our inputs straight after measureBasics. It takes all enemies'
// territory for the rival's.
func (p *Position) measureFurther(ply, rival int, x *nn.Inputs) {
	st := &p.states[ply]
	p.measureTerritory(st, Us, ours, x)
	p.measureTerritory(st, rival, theirs, x)
	lead := furtherOf(x, ours)[nn.Path] - furtherOf(x, theirs)[nn.Path]
	x[nn.PathLead], x[nn.WeakestLead], x[nn.WeakestWall], x[nn.LowestHealth] = lead, lead, 0, st.snakes[rival].health
}

// Seats holds the inputs of each snake of a small crowd.
type Seats [nn.MaxTreeSnakes]nn.Inputs

// MeasureSeats sets some inputs of every living snake. Each gets a fill of its own, so these
// inputs can tell the enemies' territories apart.
func (p *Position) MeasureSeats(ply int, inputs nn.InputSet, seats *Seats) {
	st := &p.states[ply]
	var rivals [nn.MaxTreeSnakes]int
	var owned [nn.MaxTreeSnakes]region
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		rivals[i] = p.measureBasics(ply, i, &seats[i])
		owned[i] = p.owned[ours]
		p.measureTerritory(st, i, ours, &seats[i])
	}
	path := func(i int) int16 { return furtherOf(&seats[i], ours)[nn.Path] }
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		x, longest, weakest, health := &seats[i], path(rivals[i]), rivals[i], st.snakes[rivals[i]].health
		for others := st.Alive.Without(i).Without(rivals[i]); others != 0; others = others.Rest() {
			j := others.First()
			longest, health = max(longest, path(j)), min(health, st.snakes[j].health)
			if path(j) < path(weakest) {
				weakest = j
			}
		}
		*furtherOf(x, theirs) = *furtherOf(&seats[rivals[i]], ours)
		x[nn.PathLead], x[nn.WeakestLead], x[nn.WeakestWall], x[nn.LowestHealth] = path(i)-longest, path(i)-path(weakest), 0, health
		if p.smallWithWalls() && st.Alive.Count() > 2 {
			x[nn.WeakestWall] = owned[i].or(regionOf(st.snakes[i].head)).beside().and(p.body(ply, weakest)).count()
		}
	}
	switch {
	case !p.smallWithWalls() || st.Alive.Count() <= 2:
	case inputs == nn.SuccessionSet:
		p.measureSuccession(ply, &owned, seats)
	case inputs == nn.RaceSet:
		p.measureRaces(ply, seats)
	}
}

func (b *staticBoard) smallWithWalls() bool { return b.small && !b.wraps }

// noFood is FoodHealth for a territory without food that the snake can reach alive.
const noFood = -nn.Never

// measureTerritory sets a side's further inputs from the last fill, with snake i as its snake.
func (p *Position) measureTerritory(st *PlyState, i, side int, x *nn.Inputs) {
	basic, f, s, h := sideOf(x, side), furtherOf(x, side), &st.snakes[i], p.hazardsOf(st)
	f[nn.Path], f[nn.FoodHealth] = basic[nn.Area]-basic[nn.Imbalance], s.health-basic[nn.FoodTurn]
	f[nn.Affordable], f[nn.Haven], f[nn.Core], f[nn.ZoneDepth] = basic[nn.Area], basic[nn.Safe], basic[nn.Safe]*2/3, 2*int16(1-h.harmful.bit(s.head))
	if !p.smallWithWalls() {
		return
	}
	if p.constricts {
		f[nn.Path] = p.longestPath(s.head, p.owned[side])
	}
	if !p.snail { // a trail moves, and the fill has already crossed it only where it is cheap
		f[nn.Core], f[nn.ZoneDepth] = p.owned[side].and(h.core).count(), h.zoneDepth(s.head)
		p.payTolls(st, s, p.owned[side], f)
	}
}

// payTolls floods a territory from the head in stages. Each stage takes the cells that one
// more hazard leads to, for as long as the snake's health lasts. A hazard with food is free.
func (p *Position) payTolls(st *PlyState, s *snake, owned region, f *furtherFeatures) {
	h, food := p.hazardsOf(st), st.food.region()
	free := owned.andNot(h.harmful.region().andNot(food))
	if free == owned {
		return
	}
	healthAtFood, reached := f[nn.FoodHealth], regionOf(s.head)
	f[nn.FoodHealth], f[nn.Haven] = noFood, 0
	for paid := int16(0); ; paid += h.worstDamage {
		reached = reached.flood(free)
		if f[nn.FoodHealth] == noFood && reached.meets(food) {
			f[nn.FoodHealth] = max(healthAtFood, noFood+paid) - paid
		}
		if f[nn.Haven] == 0 {
			f[nn.Haven] = reached.and(owned).andNot(h.harmful.region()).count()
		}
		next := reached.beside().and(owned).andNot(reached)
		if next == (region{}) || paid+paid/h.worstDamage+h.worstDamage+1 >= s.health {
			f[nn.Affordable] = reached.and(owned).count()
			return
		}
		reached = reached.or(next)
	}
}
