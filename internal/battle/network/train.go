package network

import "math"

// A Sample is a position with its label.
type Sample struct {
	Rows   [InputCount]uint16
	Chance float32
}

// NewSample labels a position with the chance of winning it, from 0 to 1.
func NewSample(x *Inputs, chance float64) (s Sample) {
	for i, value := range x {
		s.Rows[i] = uint16(places.row(i, value))
	}
	s.Chance = float32(chance)
	return s
}

// A Trainer fits a model to samples, by Kingma and Ba's Adam on the cross-entropy.
type Trainer struct {
	*Model
	slopes          *Model // of the loss, for each weight
	mean, square    []float32
	steps           int
	rows, rowSlopes [][width]float32
}

// NewTrainer starts from a copy of m.
func NewTrainer(m *Model) *Trainer {
	return &Trainer{
		Model: m.Clone(), slopes: newModel(), mean: make([]float32, len(m.all)), square: make([]float32, len(m.all)),
		rows: make([][width]float32, places.rows), rowSlopes: make([][width]float32, places.rows),
	}
}

// Step moves the weights once, and returns the batch's mean squared error before that.
func (t *Trainer) Step(batch []Sample, rate float64) (squared float64) {
	t.expand(t.rows)
	clear(t.rowSlopes)
	clear(t.slopes.all)
	for i := range batch {
		miss := t.learn(&batch[i], 1/float32(len(batch)))
		squared += float64(miss * miss)
	}
	for r, b := range blends {
		from, to := t.slopes.knot(b.from), t.slopes.knot(b.to)
		for u, slope := range &t.rowSlopes[r] {
			from[u] += (1 - b.share) * slope
			to[u] += b.share * slope
		}
	}
	t.smooth()
	t.descend(rate)
	return squared / float64(len(batch))
}

func active(unit float32) bool { return unit > 0 && unit < mostUnit }

// learn adds one sample's share of the slopes, and returns its error.
func (t *Trainer) learn(s *Sample, share float32) (miss float32) {
	var units, unitSlopes [width]float32
	gather(&units, t.rows, &s.Rows)
	sums := [second]float32(t.biases)
	for u, unit := range &units {
		if units[u] = min(max(unit, 0), mostUnit); unit > 0 {
			for v, weight := range (*[second]float32)(t.middle[u*second:]) {
				sums[v] += units[u] * weight
			}
		}
	}
	output := t.bias[0]
	for v, sum := range &sums {
		output += min(max(sum, 0), mostUnit) * t.last[v]
	}
	miss = float32(1/(1+math.Exp(-float64(output)))) - s.Chance

	var sumSlopes [second]float32
	slope := miss * share
	t.slopes.bias[0] += slope
	for v, sum := range &sums {
		if t.slopes.last[v] += slope * min(max(sum, 0), mostUnit); active(sum) {
			sumSlopes[v] = slope * t.last[v]
			t.slopes.biases[v] += sumSlopes[v]
		}
	}
	for u, unit := range &units {
		if unit == 0 {
			continue
		}
		weights, slopes := (*[second]float32)(t.middle[u*second:]), (*[second]float32)(t.slopes.middle[u*second:])
		var total float32
		for v, sumSlope := range &sumSlopes {
			total += sumSlope * weights[v]
			slopes[v] += sumSlope * unit
		}
		if active(unit) {
			unitSlopes[u] = total
		}
	}
	scatter(&unitSlopes, t.rowSlopes, &s.Rows)
	return miss
}

// gatherPlain adds some rows to sum.
func gatherPlain(sum *[width]float32, rows [][width]float32, picked *[InputCount]uint16) {
	for _, r := range picked {
		for u, value := range &rows[r] {
			sum[u] += value
		}
	}
}

// scatterPlain adds change to some rows.
func scatterPlain(change *[width]float32, rows [][width]float32, picked *[InputCount]uint16) {
	for _, r := range picked {
		for u, value := range change {
			rows[r][u] += value
		}
	}
}

// smooth pulls neighbouring knots together, and cases towards zero, so that a rare value
// borrows from the common ones.
func (t *Trainer) smooth() {
	const pull = 3e-5
	for i, in := range inputs {
		for k := places.firstKnot[i]; k < places.firstKnot[i]+in.knots(); k++ {
			knot, slopes := t.knot(k), t.slopes.knot(k)
			for u := range knot {
				if in.cases {
					slopes[u] += pull * knot[u]
				} else if k > places.firstKnot[i] {
					gap := pull * (knot[u] - t.knot(k - 1)[u])
					slopes[u] += gap
					t.slopes.knot(k - 1)[u] -= gap
				}
			}
		}
	}
}

func (t *Trainer) descend(rate float64) {
	const meanKept, squareKept, least = 0.9, 0.999, 1e-7
	t.steps++
	stride := float32(rate * math.Sqrt(1-math.Pow(squareKept, float64(t.steps))) / (1 - math.Pow(meanKept, float64(t.steps))))
	for i, slope := range t.slopes.all {
		slope += 1e-12 // keeps the means of unused weights from becoming subnormal, which is slow
		t.mean[i] += (1 - meanKept) * (slope - t.mean[i])
		t.square[i] += (1 - squareKept) * (slope*slope - t.square[i])
		moved := t.all[i] - stride*t.mean[i]/(float32(math.Sqrt(float64(t.square[i])))+least)
		t.all[i] = min(max(moved, -mostWeight), mostWeight)
	}
}
