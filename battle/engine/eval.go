package engine

import (
	"snakepit/battle"
	"snakepit/internal/battle/network"
)

// evaluate estimates a position in which the game goes on.
func (w *worker) evaluate(ply int) Score {
	x := &w.inputs
	w.measure(ply, x)
	var output int32
	switch x[network.Enemies] {
	case 0:
		return soloScore(sideOf(x, ours))
	case 1:
		output = w.networks.duel.Run(x)
	default:
		output = w.networks.crowd.Run(x)
	}
	return min(max(Score(int64(output)*scorePerLogOdds>>network.OutputBits), -maxEstimate), maxEstimate)
}

// soloScore is not trained. Alone, a snake lasts longest by keeping its tail in reach and
// eating as late as it can.
func soloScore(c *census) Score {
	const tailWorth, shutInCost, hungerMargin, hungerCost, segmentCost = 200, 10, 10, 30, 40
	score := int(c[network.Area]) + shutInCost*int(min(c[network.Stall], 0)) -
		hungerCost*max(hungerMargin-int(c[network.Slack]), 0) - segmentCost*int(c[network.Length])
	if c[network.OwnTailTurn] != network.Never {
		score += tailWorth
	}
	return Score(max(score, -int(maxEstimate)))
}

// Measure returns what the evaluation sees of a position, for training. The meaning of
// each number may change between releases.
func Measure(s *battle.State, you int) ([]int16, error) {
	if err := check(s, you); err != nil {
		return nil, err
	}
	w, x := workerPool.Get().(*worker), network.Inputs{}
	defer workerPool.Put(w)
	w.load(s, you)
	w.measure(0, &x)
	return x[:], nil
}

func (b *board) measure(ply int, x *network.Inputs) {
	f, nearest := &b.frames[ply], us
	enemies := f.alive.rest()
	if enemies != 0 {
		nearest = b.nearestOf(f, enemies)
	}
	self, rival := &f.snakes[us], &f.snakes[nearest]
	b.race(ply, nearest, x)
	b.measureSnake(sideOf(x, ours), self, us)
	b.measureSnake(sideOf(x, theirs), rival, nearest)

	lead := self.length - rival.length
	dx, dy := b.offset(self.head, rival.head)
	x[network.Lead], x[network.LongestLead], x[network.Enemies], x[network.Pincer] = lead, lead, int16(enemies.count()), network.NoPincer
	x[network.Meeting] = int16(network.Pair(min(dx, network.MostGap), min(dy, network.MostGap))) + network.Offsets*(min(max(lead, -1), 1)+1)
	x[network.Shrink] = b.shrinkIn[ply]
	x[network.AllFood] = 0
	for _, word := range f.food[:b.words] {
		x[network.AllFood] += count(word)
	}
	if others := enemies &^ (1 << nearest); others != 0 {
		b.measureCrowd(f, others, x)
	}
	if b.shrinkage != fullSize && enemies != 0 {
		b.rescale(x)
	}
	x[network.AreaLead] = sideOf(x, ours)[network.Area] - sideOf(x, theirs)[network.Area]
}

func (b *board) measureSnake(c *census, s *snake, i int) {
	c[network.Imbalance] = max(2*c[network.Imbalance]-c[network.Area], c[network.Area]-2*c[network.Imbalance])
	c[network.Health], c[network.Length] = s.health, s.length
	c[network.Slack] = s.health - min(c[network.FoodTurn], int16(b.width+b.height))
	c[network.Stall] = c[network.Room] - 2*min(c[network.OurWait], c[network.TheirWait])
	c[network.Place] = int16(b.place[s.head])
	c[network.TailGap] = int16(b.distance(s.head, b.trails[i][s.tail]))
}

func (b *board) measureCrowd(f *frame, others snakeSet, x *network.Inputs) {
	length, second := f.snakes[us].length, b.nearestOf(f, others)
	x[network.Pincer] = int16(2 * min(b.gap(f, second), 2*network.MostGap))
	if length > f.snakes[second].length {
		x[network.Pincer]++
	}
	for ; others != 0; others = others.rest() {
		x[network.LongestLead] = min(x[network.LongestLead], length-f.snakes[others.first()].length)
	}
}

// rescale brings the areas of any board to the range that they have on 11×11.
func (b *board) rescale(x *network.Inputs) {
	for side := range 2 {
		c := sideOf(x, side)
		for _, i := range [...]int{network.Area, network.Room, network.Centre, network.Safe, network.Wide, network.Length} {
			c[i] = int16(min(int(c[i])*b.shrinkage/fullSize, network.Never/2))
		}
		c[network.Rim] = c[network.Rim] * 2 * smallSide / int16(b.width+b.height)
	}
}
