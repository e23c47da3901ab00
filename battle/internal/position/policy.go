package position

import (
	"cmp"

	"snakepit/battle"
	"snakepit/battle/internal/nn"
)

// This file measures the inputs of the policy, on a small board with walls.

// Options holds each snake's safe moves, and the policy's inputs for them.
type Options [nn.MaxTreeSnakes]struct {
	MoveList
	Inputs [4]nn.MoveInputs
}

// byNumber gives the moves priorities that list them by number.
var byNumber = [4]int32{3, 2, 1, 0}

// ListOptions sets the safe moves of every living snake.
func (p *Position) ListOptions(ply int, options *Options) {
	st := &p.states[ply]
	var open Bitboard
	p.Passable(ply, &open)
	for set := st.Alive; set != 0; set = set.Rest() {
		p.SafeMoves(st, set.First(), &open, &byNumber, &options[set.First()].MoveList)
	}
}

// byTurn holds some cells for each turn of the policy's fills, from 1.
type byTurn [nn.PolicyTurns + 1]region

// A moveFill is the result of a fill that starts with one move.
type moveFill struct {
	frontiers byTurn
	cells     region
}

// run spreads from a cell. On each turn it enters only that turn's open cells.
func (f *moveFill) run(start Cell, open *byTurn) {
	frontier := regionOf(start)
	cells := frontier
	f.frontiers[1] = frontier
	for turn := 2; turn <= nn.PolicyTurns; turn++ {
		frontier = frontier.beside().and(open[turn]).andNot(cells)
		f.frontiers[turn], cells = frontier, cells.or(frontier)
	}
	f.cells = cells
}

// firstTurn returns the turn on which the fill enters one of some cells, or PolicyTurns+1.
func (f *moveFill) firstTurn(cells region) (turn uint8) {
	if !f.cells.meets(cells) {
		return nn.PolicyTurns + 1
	}
	for !f.frontiers[turn].meets(cells) {
		turn++
	}
	return turn
}

// MeasureOptions sets the inputs for the moves from ListOptions.
func (p *Position) MeasureOptions(ply int, options *Options) {
	st := &p.states[ply]
	open := p.openByTurn(ply)
	var reach [nn.MaxTreeSnakes]byTurn
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		p.measureRooms(st, i, &open, options, &reach[i])
	}
	for set := st.Alive; set != 0; set = set.Rest() {
		if i := set.First(); options[i].Count > 1 {
			uncontested := open
			uncontested.yield(st, i, &reach)
			p.measureAreas(st, i, &uncontested, options)
			p.measureCells(ply, i, options, &reach)
		}
	}
}

func (p *Position) openByTurn(ply int) (open byTurn) {
	st := &p.states[ply]
	_, _, opens := p.smallStart(ply, Us)
	open[0] = region{p.openAtStart(st, 0), p.openAtStart(st, 1)}
	for turn := 1; turn < len(open); turn++ {
		open[turn] = open[turn-1].or(opens[turn-1].region())
	}
	return open
}

// measureRooms fills as if no enemy moved, and notes what snake i can reach by each turn.
func (p *Position) measureRooms(st *PlyState, i int, open *byTurn, options *Options, reach *byTurn) {
	o, head := &options[i], st.snakes[i].head
	var fill moveFill
	for n, m := range o.All() {
		fill.run(p.next[head][m], open)
		for turn := range reach {
			reach[turn] = reach[turn].or(fill.frontiers[turn])
		}
		x := &o.Inputs[n]
		x[nn.MoveRoomLoss], x[nn.MoveAnyFood] = uint8(fill.cells.count()), fill.firstTurn(st.food.region())
		x[nn.MoveRoom], x[nn.MoveExits] = x[nn.MoveRoomLoss]/2, uint8(4*fill.frontiers[2].count())
	}
	belowBest(o.Inputs[:o.Count], nn.MoveRoomLoss)
	for turn := 1; turn < len(reach); turn++ {
		reach[turn] = reach[turn].or(reach[turn-1])
	}
}

// yield takes away the cells that an enemy reaches before snake i, or with it without being shorter.
func (open *byTurn) yield(st *PlyState, i int, reach *[nn.MaxTreeSnakes]byTurn) {
	for set := st.Alive.Without(i); set != 0; set = set.Rest() {
		theirs, lag := &reach[set.First()], 0
		if st.snakes[set.First()].length < st.snakes[i].length {
			lag = 1
		}
		for turn := 1; turn < len(open); turn++ {
			open[turn] = open[turn].andNot(theirs[turn-lag])
		}
	}
}

func (p *Position) measureAreas(st *PlyState, i int, open *byTurn, options *Options) {
	o, cells := &options[i], p.cells.region()
	safe, bodies := cells.andNot(p.hazardsOf(st).harmful.region()), cells.andNot(st.free.region())
	var fill moveFill
	for n, m := range o.All() {
		fill.run(p.next[st.snakes[i].head][m], open)
		x, f := &o.Inputs[n], &fill.frontiers
		x[nn.MoveAreaLoss], x[nn.MoveSafeLoss] = uint8(fill.cells.count()), uint8(fill.cells.and(safe).count())
		x[nn.MoveArea], x[nn.MoveNear] = x[nn.MoveAreaLoss]/2, uint8(f[1].or(f[2]).or(f[3]).or(f[4]).count())
		x[nn.MoveExits] += uint8(f[2].count())
		x[nn.MoveFoodTurn], x[nn.MoveTailTurn], x[nn.MoveSafeTurn] = fill.firstTurn(st.food.region()), fill.firstTurn(bodies), fill.firstTurn(safe)
		x[nn.MoveFoodDelay], x[nn.MoveDepth] = nn.PolicyTurns+1-x[nn.MoveFoodTurn], nn.PolicyTurns
		for f[x[nn.MoveDepth]] == (region{}) {
			x[nn.MoveDepth]--
		}
	}
	for _, input := range [...]int{nn.MoveAreaLoss, nn.MoveSafeLoss, nn.MoveFoodDelay} {
		belowBest(o.Inputs[:o.Count], input)
	}
}

// belowBest turns an input of some moves into how far it is below the highest.
func belowBest(moves []nn.MoveInputs, input int) {
	var best uint8
	for n := range moves {
		best = max(best, moves[n][input])
	}
	for n := range moves {
		moves[n][input] = best - moves[n][input]
	}
}

// measureCells sets the inputs that need no fill.
func (p *Position) measureCells(ply, i int, options *Options, reach *[nn.MaxTreeSnakes]byTurn) {
	st := &p.states[ply]
	s, h, enemies := &st.snakes[i], p.hazardsOf(st), st.Alive.Without(i)
	nearest := p.nearestTo(st, s.head, enemies)
	lead := min(max(s.length-st.longest(enemies), -nn.MaxMoveLead), nn.MaxMoveLead)
	for n, m := range options[i].All() {
		x, to := &options[i].Inputs[n], p.next[s.head][m]
		x[nn.MoveHazard] = uint8(h.zoneDepth(to))
		if h.harmful.has(to) {
			x[nn.MoveHazard] = 3 + min(h.layers[to], battle.MaxHealth)
		}
		x[nn.MoveThreat], x[nn.MovePlace] = threat(st, i, to, options, reach), uint8(p.place[to])
		x[nn.MoveMeeting], x[nn.MovePincer] = uint8(p.meeting(to, s.length, &st.snakes[nearest])), nn.NoPincer
		if others := enemies.Without(nearest); others != 0 {
			x[nn.MovePincer] = uint8(p.pincer(st, to, s.length, others))
		}
		x[nn.MoveHealth], x[nn.MoveLength], x[nn.MoveLead] = uint8(s.health/8), uint8(min(s.length/3, battle.MaxHealth)), uint8(lead+nn.MaxMoveLead)
		x[nn.MoveEnemies], x[nn.MoveShrink] = uint8(enemies.Count()), uint8(min(h.shrinkIn(ply)/4, battle.MaxHealth))
	}
}

// threat is nn.MoveThreat for snake i's move onto a cell.
func threat(st *PlyState, i int, to Cell, options *Options, reach *[nn.MaxTreeSnakes]byTurn) (worst uint8) {
	for set := st.Alive.Without(i); set != 0; set = set.Rest() {
		if j := set.First(); reach[j][1].meets(regionOf(to)) {
			longer := 1 + cmp.Compare(st.snakes[j].length, st.snakes[i].length)
			worst = max(worst, uint8(3*longer+min(options[j].Count, 3)))
		}
	}
	return worst
}
