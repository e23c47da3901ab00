package position

import (
	"cmp"
	"math"
	"slices"

	"snakepit/battle/internal/nn"
)

// In constrictor a snake dies when its territory is full, and its body then opens to the
// snakes beside it. So the largest territory often loses to one that borders the smallest:
//
//	. v . . v . .      B's two cells run out first. Only A borders B, so A gets B's
//	. v . . v . .      cells as well as its own four, and outlasts C with its five.
//	B < A < > C .
//
// This file measures the inputs that foresee that.

// A holding is what one snake has.
type holding struct {
	land   region // its head and its territory
	estate region // those and its body, which all open when it dies
	path   int16  // the turns that it can last
}

// borders counts the cells of another's estate that lie beside the land.
func (h *holding) borders(other *holding) int16 { return h.land.beside().and(other.estate).count() }

type holdings [nn.MaxTreeSnakes]holding

// measureSuccession completes the inputs of three or four snakes, given their territories.
func (p *Position) measureSuccession(ply int, owned *[nn.MaxTreeSnakes]region, seats *Seats) {
	st := &p.states[ply]
	var all holdings
	byPath := make([]int, 0, nn.MaxTreeSnakes)
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		all[i] = holding{owned[i].or(regionOf(st.snakes[i].head)), owned[i].or(p.body(ply, i)), furtherOf(&seats[i], ours)[nn.Path]}
		byPath = append(byPath, i)
	}
	slices.SortStableFunc(byPath, func(i, j int) int { return cmp.Compare(all[i].path, all[j].path) })
	for n, i := range byPath {
		var enemies [nn.MaxTreeSnakes - 1]int
		all.measureNeighbours(i, append(append(enemies[:0], byPath[:n]...), byPath[n+1:]...), &seats[i])
		seats[i][nn.WeakestGap] = all[i].turnsToBorder(st.snakes[i].head, &all[enemies[0]])
	}
	st.measureContest(&all, seats)
	all.succeed(st.Alive, seats)
}

// measureNeighbours takes the enemies from the weakest to the strongest.
func (all *holdings) measureNeighbours(i int, enemies []int, x *nn.Inputs) {
	self, weakest, second, strongest := &all[i], &all[enemies[0]], &all[enemies[1]], &all[enemies[len(enemies)-1]]
	x[nn.WeakestPath], x[nn.SecondLead] = weakest.path, self.path-second.path
	x[nn.SecondWall], x[nn.StrongestWall] = self.borders(second), self.borders(strongest)
	x[nn.WeakestHeirs] = min(self.borders(weakest), 1) + 2*min(second.borders(weakest), 1) + 4*min(strongest.borders(weakest), 1)
	x[nn.OurHeirs] = min(weakest.borders(self), 1) + 2*min(second.borders(self), 1) + 4*min(strongest.borders(self), 1)
}

// turnsToBorder is nn.WeakestGap.
func (h *holding) turnsToBorder(head Cell, other *holding) (turns int16) {
	for reached := regionOf(head); turns < nn.MaxWeakestGap && !reached.beside().meets(other.estate); turns++ {
		reached = reached.or(reached.beside().and(h.land))
	}
	return turns
}

// measureContest sets the inputs that say how much of the board is still fought over.
func (st *PlyState) measureContest(all *holdings, seats *Seats) {
	free := st.free.region()
	unowned := free.andNot(all[0].land).andNot(all[1].land).andNot(all[2].land).andNot(all[3].land)
	var exits, reach [nn.MaxTreeSnakes]region
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		exits[i] = regionOf(st.snakes[i].head).beside().and(free)
		reach[i] = exits[i].flood(free)
	}
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		x, contested := &seats[i], region{}
		x[nn.Reach], x[nn.Tied], x[nn.Sharers] = reach[i].count(), all[i].land.beside().and(unowned).count(), 0
		for others := st.Alive.Without(i); others != 0; others = others.Rest() {
			x[nn.Sharers] += min(reach[i].and(reach[others.First()]).count(), 1)
			contested = contested.or(exits[i].and(exits[others.First()]))
		}
		x[nn.Contested] = 4*min(exits[i].count(), 3) + min(contested.count(), 3)
	}
}

// succeed lets the snakes die in the order of their paths, until one is left or none.
func (all *holdings) succeed(alive SnakeSet, seats *Seats) {
	for set := alive; set != 0; set = set.Rest() {
		x := &seats[set.First()]
		x[nn.OutlivedBy], x[nn.Margin], x[nn.Inherited] = 0, nn.Never, -all[set.First()].path
	}
	for left := alive; left.Count() > 1; {
		var dying SnakeSet
		for set := left; set != 0; set = set.Rest() {
			i := set.First()
			lowest, _ := all.extremes(left.Without(i))
			seats[i][nn.Margin] = min(seats[i][nn.Margin], all[i].path-lowest)
			if all[i].path <= lowest {
				dying |= 1 << i
				seats[i][nn.OutlivedBy] = int16(left.Count() - 1)
			}
		}
		for left &^= dying; dying != 0; dying = dying.Rest() {
			all.bequeath(&all[dying.First()], left)
		}
	}
	for set := alive; set != 0; set = set.Rest() {
		i := set.First()
		_, highest := all.extremes(alive.Without(i))
		seats[i][nn.Life], seats[i][nn.LifeLead] = all[i].path, all[i].path-highest
		seats[i][nn.Inherited] += all[i].path
	}
}

// extremes returns the shortest and the longest path among some snakes.
func (all *holdings) extremes(snakes SnakeSet) (lowest, highest int16) {
	for lowest = math.MaxInt16; snakes != 0; snakes = snakes.Rest() {
		path := all[snakes.First()].path
		lowest, highest = min(lowest, path), max(highest, path)
	}
	return lowest, highest
}

// bequeath shares an estate among the living who border it. They can use about three quarters.
func (all *holdings) bequeath(dead *holding, living SnakeSet) {
	var heirs SnakeSet
	for ; living != 0; living = living.Rest() {
		if all[living.First()].borders(dead) > 0 {
			heirs |= 1 << living.First()
		}
	}
	for set := heirs; set != 0; set = set.Rest() {
		heir := &all[set.First()]
		heir.path += dead.estate.count() * 3 / 4 / int16(heirs.Count())
		heir.land, heir.estate = heir.land.or(dead.estate), heir.estate.or(dead.estate)
	}
}
