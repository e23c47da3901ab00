package nn

import (
	"math/rand/v2"
	"slices"
)

// Revive gives a new start to the units of the first layer that are zero in nearly all of
// some samples, since no gradient reaches those.
func (t *Trainer) Revive(samples []Sample, random *rand.Rand) {
	// A new unit is above zero for a quarter of the samples, which keeps the network sparse and fast.
	const deadShare, newShare = 0.005, 0.25
	quantile := func(sorted []float32, above float64) float32 {
		return sorted[int((1-above)*float64(len(sorted)))]
	}
	if len(samples) == 0 {
		return
	}
	var dead []int
	for u, sums := range t.sortedSums(samples) {
		if quantile(sums, deadShare) <= 0 {
			dead = append(dead, u)
			t.randomiseUnit(u, random)
		}
	}
	sums := t.sortedSums(samples)
	for _, u := range dead {
		excess := quantile(sums[u], newShare) / float32(len(t.layout.inputs))
		for k := range t.layout.knots {
			t.knot(k)[u] -= excess
		}
	}
}

// randomiseUnit makes each input of a unit a line with a random slope. The unit has no
// effect until it is trained.
func (m *Model) randomiseUnit(u int, random *rand.Rand) {
	const slope = 0.3
	for i, in := range m.layout.inputs {
		var rise float32
		if !in.cases {
			rise = slope * float32(random.NormFloat64())
		}
		for k := range in.knots() {
			m.knot(m.layout.firstKnot[i] + k)[u] = rise * (float32(k)/float32(in.knots()-1) - 0.5)
		}
	}
	clear(m.middle[u*secondUnits:][:secondUnits])
}

// sortedSums returns what each unit of the first layer adds up to for every sample's first seat.
func (t *Trainer) sortedSums(samples []Sample) (sums [firstUnits][]float32) {
	t.expand(t.rows)
	for _, sample := range samples {
		var units [firstUnits]float32
		gather(&units, t.rows, sample[0].rows[:len(t.layout.inputs)])
		for u, sum := range units {
			sums[u] = append(sums[u], sum)
		}
	}
	for u := range sums {
		slices.Sort(sums[u])
	}
	return sums
}
