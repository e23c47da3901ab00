package nn

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func expanded(m *Model) [][firstUnits]float32 {
	rows := make([][firstUnits]float32, m.layout.rows())
	m.expand(rows)
	return rows
}

// reference says what a network computes, one number at a time. The first layer wraps around.
func reference(m *Model, rows [][firstUnits]float32, x *Inputs) int32 {
	bits := unitBits - m.missingBits
	unitLimit := int32(maxUnit) << bits
	var units [firstUnits]int16
	for i, value := range x[:len(m.layout.inputs)] {
		for u, weight := range &rows[m.layout.row(i, value)] {
			units[u] += int16(fixed(weight, bits))
		}
	}
	output := fixed(m.bias[0], bits+lastBits)
	for v := range secondUnits {
		sum := fixed(m.biases[v], bits+middleBits)
		for u, unit := range units {
			sum += min(max(int32(unit), 0), unitLimit) * fixed(m.middle[u*secondUnits+v], middleBits)
		}
		output += min(max(sum>>middleBits, 0), unitLimit) * fixed(m.last[v], lastBits)
	}
	return output << m.missingBits
}

func checkForms(t *testing.T, name string, m *Model, rows [][firstUnits]float32, n *Network, x *Inputs) {
	t.Helper()
	if want := reference(m, rows, x); n.Run(x) != want || n.runPlain(x) != want {
		t.Fatalf("%s: %d with vectors and %d without, want %d", name, n.Run(x), n.runPlain(x), want)
	}
}

func TestAnyWeightsRunAlikeInEveryForm(t *testing.T) {
	const limit = 8 // of a file's weights
	type span struct{ low, high float32 }
	random := rand.New(rand.NewPCG(4, 1))
	fill := func(weights []float32, s span) {
		for i := range weights {
			weights[i] = s.low + (s.high-s.low)*random.Float32()
		}
	}
	for i, c := range []struct {
		first, rest span
		overflows   bool
	}{
		{span{-0.3, 0.3}, span{-0.2, 0.2}, false}, {span{-0.6, 0.6}, span{-limit, limit}, false},
		{span{-0.6, 0}, span{0, 1}, false}, {span{0, 0}, span{-1, 1}, false}, // no unit is active
		{span{0.6, 0.6}, span{limit, limit}, false}, {span{0.6, 0.6}, span{-limit, -limit}, false}, // the largest sums
		{span{-limit, limit}, span{-0.1, 0.1}, true}, {span{0, 2}, span{-0.1, 0.1}, true}, {span{-2, 0}, span{-0.1, 0.1}, true},
	} {
		for set := range layouts {
			m, name := newModel(InputSet(set)), fmt.Sprintf("case %d with set %d", i, set)
			fill(m.all, c.rest)
			// The spans are for up to 104 inputs. With more, they shrink so that the sums stay the same.
			scale := min(104/float32(len(m.layout.inputs)), 1)
			fill(m.knots, span{scale * c.first.low, scale * c.first.high})
			n, rows := m.Network(), expanded(m)
			if n.overflows != c.overflows {
				t.Errorf("%s: overflows is %v", name, n.overflows)
			}
			for range 30 {
				checkForms(t, name, m, rows, n, new(randomInputs(m, random)))
			}
			m.missingBits = 1
			checkForms(t, name+" of version 1", m, rows, m.Network(), new(randomInputs(m, random)))
		}
	}
}
