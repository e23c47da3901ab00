package position

import (
	"math/bits"

	"snakepit/battle/internal/foodrace"
	"snakepit/battle/internal/nn"
)

// Among three or four snakes in royale, the longest one takes the safe ground that is left.
// This file measures the inputs that foresee the race for food, and that for the ground.

// Turns by which a snake's reach is counted.
const nearReach, midwayReach = 4, 6

// maxFoodDepth is how far into the hazards the snakes race for food.
const maxFoodDepth = 4

// A raceCourse is what all snakes' race inputs start from.
type raceCourse struct {
	open  byTurn
	reach [nn.MaxTreeSnakes]byTurn // what each snake could reach by each turn if no enemy moved
	safe  region
}

// measureRaces completes the inputs of three or four snakes.
func (p *Position) measureRaces(ply int, seats *Seats) {
	st := &p.states[ply]
	c := raceCourse{open: p.openByTurn(ply), safe: p.cells.region().andNot(p.hazardsOf(st).harmful.region())}
	var racers foodrace.Racers
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		c.reach[i].fill(st.snakes[i].head, &c.open)
		racers[i].Length = st.snakes[i].length
	}
	var food [foodrace.MaxFood]foodrace.Food
	racers.Run(p.listFood(st, &c, food[:0]))
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		x, r := &seats[i], &racers[i]
		x[nn.MealTurn], x[nn.MealDepth], x[nn.Lateness], x[nn.MealWorth] = r.MealTurn, r.MealDepth, r.Lateness, r.Worth
		x[nn.AnyFoodTurn], x[nn.LowHealth] = c.reach[i].turnsTo(st.food.region()), st.snakes[i].health
		p.measureGround(st, i, &c, x)
	}
	st.measureStandings(&racers, seats)
}

// fill sets what a head reaches by each turn. It may wait for a cell to open.
func (reach *byTurn) fill(head Cell, open *byTurn) {
	cells := regionOf(head)
	for turn := 1; turn < len(reach); turn++ {
		cells = cells.or(cells.beside().and(open[turn]))
		reach[turn] = cells
	}
}

// turnsTo returns the first turn by which a fill has one of some cells, or PolicyTurns+1.
func (reach *byTurn) turnsTo(cells region) int16 {
	turns := int16(len(reach))
	for _, r := range reach[1:] {
		if r.meets(cells) {
			turns--
		}
	}
	return turns
}

// listFood adds the food that a snake can reach, for as long as the list has room. The safest is first.
func (p *Position) listFood(st *PlyState, c *raceCourse, list []foodrace.Food) []foodrace.Food {
	const last = nn.PolicyTurns
	left := c.reach[0][last].or(c.reach[1][last]).or(c.reach[2][last]).or(c.reach[3][last]).and(st.food.region())
	within := c.safe
	for depth := int16(0); depth <= maxFoodDepth && left != (region{}); depth++ {
		for word, cells := range [2]uint64{left.even & within.even, left.odd & within.odd} {
			for ; cells != 0 && len(list) < cap(list); cells &= cells - 1 {
				list = append(list, p.raceFood(st, c, Cell(64*word+bits.TrailingZeros64(cells)), depth))
			}
		}
		left, within = left.andNot(within), within.or(within.beside().and(p.cells.region()))
	}
	return list
}

func (p *Position) raceFood(st *PlyState, c *raceCourse, at Cell, depth int16) foodrace.Food {
	const never = foodrace.Never
	f := foodrace.Food{X: int16(p.coords[at] % rowCoords), Y: int16(p.coords[at] / rowCoords), Depth: depth, Turns: [...]int16{never, never, never, never}}
	toll := max(depth-1, 0) * p.hazardsOf(st).worstDamage // the food's own cell is free
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		turns := max(c.reach[i].turnsTo(regionOf(at)), int16(p.distance(st.snakes[i].head, at)))
		if turns+toll <= st.snakes[i].health {
			f.Turns[i] = turns
		}
	}
	return f
}

// measureGround sets the inputs that count cells.
func (p *Position) measureGround(st *PlyState, i int, c *raceCourse, x *nn.Inputs) {
	head, reach := st.snakes[i].head, &c.reach[i]
	x[nn.Zone], x[nn.SafeNear], x[nn.SafeMidway] = c.safe.count(), reach[nearReach].and(c.safe).count(), reach[midwayReach].and(c.safe).count()
	x[nn.CoreNear] = reach[nearReach].and(p.hazardsOf(st).core).count()

	uncontested := c.open
	uncontested.yield(st, i, &c.reach)
	var won byTurn
	won.fill(head, &uncontested)
	all := won[nn.PolicyTurns]
	safe := all.and(c.safe)
	x[nn.Choices] = 4*min(reach[1].count()-1, 3) + min(won[1].count()-1, 3)
	x[nn.Won], x[nn.WonSafe], x[nn.WonMidway] = all.count(), safe.count(), won[midwayReach].and(c.safe).count()
	x[nn.WonLinked] = regionOf(head).flood(safe).count()
	x[nn.WonSpared] = min(safe.and(c.safe.up()).count(), safe.and(c.safe.down()).count(), safe.and(c.safe.left()).count(), safe.and(c.safe.right()).count())
}

// measureStandings sets the inputs that compare lengths, now and after the race.
func (st *PlyState) measureStandings(racers *foodrace.Racers, seats *Seats) {
	var now, fed, raced, worth standings
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		now[i], raced[i] = st.snakes[i].length, racers[i].Length
		fed[i], worth[i] = now[i]+sideOf(&seats[i], ours)[nn.Food], foodrace.Quarters*now[i]+racers[i].Worth
	}
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		x := &seats[i]
		x[nn.FedLead], _ = fed.leads(i)
		_, x[nn.SecondLengthLead] = now.leads(i)
		x[nn.RaceLead], x[nn.RaceSecondLead] = raced.leads(i)
		x[nn.WorthLead], x[nn.WorthSecondLead] = worth.leads(i)
		x[nn.Rank], x[nn.RaceRank] = now.rank(i), raced.rank(i)
	}
}

// standings has a number above 0 for each living snake.
type standings [nn.MaxTreeSnakes]int16

func (s *standings) others(i int) (a, b, c int16) { return s[(i+1)&3], s[(i+2)&3], s[(i+3)&3] }

// leads returns snake i's lead over the best of the others, and over the second.
func (s *standings) leads(i int) (first, second int16) {
	a, b, c := s.others(i)
	return s[i] - max(a, b, c), s[i] - max(min(a, b), min(max(a, b), c))
}

// rank is nn.Rank.
func (s *standings) rank(i int) int16 {
	weigh := func(other int16) int16 { return [...]int16{0, 1, 4}[min(max(other-s[i], -1), 1)+1] }
	a, b, c := s.others(i)
	return weigh(a) + weigh(b) + weigh(c)
}
