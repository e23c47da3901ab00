package nn

import "math/rand/v2"

// A Model is a network in the form that is trained and stored.
type Model struct {
	all []float32 // holds the rest

	knots  []float32 // firstUnits for each
	middle []float32 // secondUnits for each unit
	biases []float32
	last   []float32
	bias   []float32

	set    InputSet
	layout *layout      // that set's
	policy *policyModel // or nil
	// missingBits is 1 for a file of version 1. Its units have always had a bit fewer than
	// unitBits, and keeping that keeps its scores.
	missingBits int
}

func newModel(set InputSet) *Model {
	l := layouts[set]
	m := &Model{all: make([]float32, l.knots*firstUnits+firstUnits*secondUnits+2*secondUnits+1), set: set, layout: l}
	rest := m.all
	take := func(count int) (part []float32) {
		part, rest = rest[:count:count], rest[count:]
		return part
	}
	m.knots, m.middle, m.biases, m.last, m.bias = take(l.knots*firstUnits), take(firstUnits*secondUnits), take(secondUnits), take(secondUnits), take(1)
	return m
}

// NewModel returns one that knows nothing: each input starts as a line with a random slope.
func NewModel(seed uint64) *Model {
	const slope, spread, startBias = 0.45, 0.14, 0.1
	m, random := newModel(BasicSet), rand.New(rand.NewPCG(seed, 1))
	for i, in := range m.layout.inputs {
		for u := 0; u < firstUnits && !in.cases; u++ {
			rise := slope * float32(random.NormFloat64())
			for k := range in.knots() {
				m.knot(m.layout.firstKnot[i] + k)[u] = rise * (float32(k)/float32(in.knots()-1) - 0.4)
			}
		}
	}
	for i := range m.middle {
		m.middle[i] = spread * float32(random.NormFloat64())
	}
	for v := range secondUnits {
		m.biases[v], m.last[v] = startBias, spread/4*float32(1-v%2*2)
	}
	return m
}

// Clone returns a copy.
func (m *Model) Clone() *Model {
	c := newModel(m.set)
	copy(c.all, m.all)
	if m.policy != nil {
		c.policy = newPolicyModel()
		copy(c.policy.all, m.policy.all)
	}
	return c
}

// AdaptedTo returns a copy with a kind's inputs, and with a policy if the kind has one. The new
// inputs have no effect until they are trained.
func (m *Model) AdaptedTo(kind Kind, seed uint64) *Model {
	adapted, known := newModel(kind.InputSet()), m.parts()
	if kind.Tree || m.policy != nil {
		adapted.policy = randomPolicyModel(seed)
	}
	for name, part := range adapted.parts() {
		copy(part, known[name])
	}
	return adapted
}

func (m *Model) knot(k int) *[firstUnits]float32 {
	return (*[firstUnits]float32)(m.knots[k*firstUnits:])
}

func (m *Model) expand(rows [][firstUnits]float32) {
	for r, b := range m.layout.blends {
		rows[r] = *m.knot(b.from)
		if b.share > 0 {
			rise := *m.knot(b.to)
			addScaled(&rise, &rows[r], -1)
			addScaled(&rows[r], &rise, b.share)
		}
	}
}
