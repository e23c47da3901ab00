package engine

import (
	"math"
	"math/bits"

	"snakepit/battle"
)

// The evaluation is a weighted sum of features. Each is our figure less that of
// the enemies: all of them for territory, and the nearest one for health.
type feature int

const (
	area       feature = iota // cells owned
	imbalance                 // owned cells of one colour over the other, which no path can use
	wallArea                  // owned cells along a wall
	hazardArea                // owned cells that do damage
	tailReach                 // 1 if the wave reaches a cell that a tail leaves
	cramp                     // how far length exceeds area
	foodOwned                 // food in the territory
	foodTurns                 // turns to the nearest owned food
	health                    // 10 times the square root of health
	hunger                    // how far health falls short of reaching that food with hungerMargin to spare
	lengthLead                // lead over the longest enemy, worth less as it grows
	extraEnemy                // living enemies beyond the first
	drawn                     // 1 if the last snakes have died together, when all others are 0
	featureCount
)

type features [featureCount]int32

const hungerMargin = 10

var healthCurve = func() (curve [battle.MaxHealth + 1]int32) {
	for h := range curve {
		curve[h] = int32(math.Round(10 * math.Sqrt(float64(h))))
	}
	return curve
}()

// leadCurve gives 16 for a lead of one segment, 28 for two, and 50 for five.
var leadCurve = func() (curve [battle.MaxLength + maxPly + 1]int32) {
	for lead := range curve {
		curve[lead] = int32(math.Round(40 * math.Log1p(float64(lead)/2)))
	}
	return curve
}()

// evaluate estimates a position in which the game goes on.
func (w *worker) evaluate(ply int) Score {
	var x features
	w.measure(ply, &x)
	var sum int32
	for i, value := range &x {
		sum += value * w.weights[i]
	}
	return min(max(Score(sum/weightScale), -maxEstimate), maxEstimate)
}

func (w *worker) measure(ply int, x *features) {
	f := &w.frames[ply]
	self, enemies := &f.snakes[us], f.alive.rest()
	if enemies == 0 {
		w.race(ply, ties{}, &w.territory)
		w.addSide(x, f, self, ours, 1)
		x[lengthLead] = leadCurve[self.length]
		return
	}
	nearest := &f.snakes[w.nearestOf(f, enemies)]
	w.race(ply, tiesFor(self.length, nearest.length), &w.territory)
	w.addSide(x, f, self, ours, 1)
	w.addSide(x, f, nearest, theirs, -1)
	longest := f.snakes[enemies.first()].length
	for set := enemies.rest(); set != 0; set = set.rest() {
		longest = max(longest, f.snakes[set.first()].length)
		x[extraEnemy]++
	}
	x[lengthLead] = leadCurve[max(self.length-longest, 0)] - leadCurve[max(longest-self.length, 0)]
}

// addSide adds one side's figures to x, or with a sign of -1 takes them off.
func (w *worker) addSide(x *features, f *frame, s *snake, side int, sign int32) {
	owned := &w.territory.owned[side]
	var even, odd, edge, harmful, food int32
	var tails uint64
	for word := 0; word < planeWords && word < w.words; word += 2 {
		e, o := owned[word], owned[word+1]
		even, odd = even+count(e), odd+count(o)
		edge += count(e&w.edge[word]) + count(o&w.edge[word+1])
		if w.worstDamage > 0 {
			harmful += count(e&w.harmful[word]) + count(o&w.harmful[word+1])
		}
		food += count(e&f.food[word]) + count(o&f.food[word+1])
		tails |= e&^f.free[word] | o&^f.free[word+1]
	}
	turns := int32(w.territory.food[side])
	if farthest := int32(w.width + w.height); turns == 0 || turns > farthest {
		turns = farthest
	}
	x[area] += sign * (even + odd)
	x[imbalance] += sign * max(even-odd, odd-even)
	x[wallArea] += sign * edge
	x[hazardArea] += sign * harmful
	x[tailReach] += sign * int32((tails|-tails)>>63)
	x[cramp] += sign * max(int32(s.length)-even-odd, 0)
	x[foodOwned] += sign * food
	x[foodTurns] += sign * turns
	x[health] += sign * healthCurve[s.health]
	x[hunger] += sign * max(turns+hungerMargin-int32(s.health), 0)
}

func count(word uint64) int32 { return int32(bits.OnesCount64(word)) }
