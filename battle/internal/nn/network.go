// Package nn is the engine's evaluation: a small neural network over measurements
// of a position, with its file format and its training.
//
//	72 to 112 inputs ──▶ 64 units ──▶ 16 units ──▶ the log-odds of winning
//
// Each input picks one row of weights by its value, so the first layer only adds rows,
// and can give every measurement a curve of its own. The networks of the tree search also
// have a [Policy], which rates moves in the same way.
package nn

import (
	"math"
	"slices"
)

const (
	firstUnits  = 64
	secondUnits = 16
)

// Numbers are fixed-point, with so many bits after the point.
const (
	unitBits   = 9  // rows, and the units of both layers
	middleBits = 9  // the weights between the layers
	lastBits   = 10 // the weights of the output
	// OutputBits is for the result.
	OutputBits = unitBits + lastBits

	// Units are cut to this, and weights to maxWeight, which keeps sums far from overflow.
	maxUnit   = 8
	maxWeight = 7.9
)

// A row holds the first layer's 16-bit lanes, four to a word with the lowest first.
type row [firstUnits / 4]uint64

func rowOf(lanes *[firstUnits]int32) (r row) {
	for w := range r {
		for k, lane := range lanes[4*w:][:4] {
			r[w] |= uint64(uint16(lane)) << (16 * k & 63)
		}
	}
	return r
}

const (
	// maxRows holds those of any set of inputs. The AVX2 code has a quicker way to address nearRows
	// of them, which have to include all of the first FurtherInputs.
	maxRows  = 4864
	nearRows = 1 << 12
	// laneZero is what a lane of the first layer's sum holds for a unit of 0.
	laneZero = 1 << 15
)

// A Network is a model in the form that is quick to run. The vector code knows its fields by name.
//
// The lowest weights of each input are taken out of its rows and added to start. So no lane
// is negative, and one addition of words serves four units.
type Network struct {
	rows   [maxRows]row
	start  row
	middle [firstUnits / 2][secondUnits][2]int16 // for each pair of units
	biases [secondUnits]int32
	last   [secondUnits]int32
	bias   int32
	limit  int32 // maxUnit in fixed point
	layout *layout
	inputs int // how many the layout has

	// These are for runPlain.
	wideMiddle [firstUnits]wideSums
	wideBiases wideSums
	overflows  bool // some inputs make a unit wrap around, which would carry into the next lane

	Reads InputSet
	// Policy is nil unless the network was trained by the tree search.
	Policy *Policy
}

func fixed(value float32, bits int) int32 {
	return int32(math.Round(float64(value) * float64(int(1)<<bits)))
}

// Network rounds the model.
func (m *Model) Network() *Network {
	bits, missing := unitBits-m.missingBits, m.missingBits
	n := &Network{bias: fixed(m.bias[0], bits+lastBits) << missing, limit: maxUnit << bits, layout: m.layout, inputs: len(m.layout.inputs), Reads: m.set}
	if m.policy != nil {
		n.Policy = m.policy.round()
	}
	rows := make([][firstUnits]float32, m.layout.rows())
	m.expand(rows)
	n.packRows(rows, bits)
	for v := range secondUnits {
		n.biases[v], n.last[v] = fixed(m.biases[v], bits+middleBits), fixed(m.last[v], lastBits)<<missing
		n.wideBiases.add(v, n.biases[v])
		for u := range firstUnits {
			weight := fixed(m.middle[u*secondUnits+v], middleBits)
			n.middle[u/2][v][u%2] = int16(weight)
			n.wideMiddle[u].add(v, weight)
		}
	}
	return n
}

func (n *Network) packRows(rows [][firstUnits]float32, bits int) {
	var lowest, highest [firstUnits]int32 // of each unit's sum
	for i, in := range n.layout.inputs {
		first := n.layout.row(i, int16(in.min))
		low, high := extremes(rows[first:][:in.values()], bits)
		for r := first; r < first+in.values(); r++ {
			var lanes [firstUnits]int32
			for u, weight := range &rows[r] {
				lanes[u] = fixed(weight, bits) - low[u]
			}
			n.rows[r] = rowOf(&lanes)
		}
		for u := range firstUnits {
			lowest[u], highest[u] = lowest[u]+low[u], highest[u]+high[u]
		}
	}
	n.overflows = slices.Min(lowest[:]) < math.MinInt16 || slices.Max(highest[:]) > math.MaxInt16
	for u := range lowest {
		lowest[u] += laneZero
	}
	n.start = rowOf(&lowest)
}

// extremes returns each unit's lowest and highest weight in some rows, in fixed point.
func extremes(rows [][firstUnits]float32, bits int) (low, high [firstUnits]int32) {
	for u := range firstUnits {
		lowest, highest := rows[0][u], rows[0][u]
		for r := range rows {
			if weight := rows[r][u]; weight < lowest {
				lowest = weight
			} else if weight > highest {
				highest = weight
			}
		}
		low[u], high[u] = fixed(lowest, bits), fixed(highest, bits)
	}
	return low, high
}
