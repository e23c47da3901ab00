package nn

import "math/bits"

// This file runs a network in plain Go, with several numbers in each word.

// wideSums holds a number for each unit of the second layer, two to a word:
//
//	word = even + odd<<32
//
// So one multiplication serves two units. No sum reaches 1<<31, whatever the weights.
type wideSums [secondUnits / 2]int64

func (s *wideSums) add(v int, value int32) { s[v/2] += int64(value) << (v % 2 * 32) }

// runPlain is Run for processors without a vector version.
func (n *Network) runPlain(x *Inputs) int32 {
	units, sums := n.start, n.wideBiases
	if n.overflows {
		n.addLanes(&units, x)
	} else {
		n.addWords(&units, x)
	}
	n.weighUnits(&sums, &units)
	output := n.bias
	for k, word := range &sums {
		even := int32(word)
		odd := int32((word - int64(even)) >> 32)
		output += n.secondUnit(even)*n.last[2*k] + n.secondUnit(odd)*n.last[2*k+1]
	}
	return output
}

func (n *Network) secondUnit(sum int32) int32 { return min(max(sum>>middleBits, 0), n.limit) }

// row returns the row that input i picks. The minimum spares a check of the index.
func (n *Network) row(x *Inputs, i int) *row {
	return &n.rows[min(uint(n.layout.row(i, x[i])), maxRows-1)]
}

// addWords adds the inputs' rows to sum. It takes eight at a time, whose addresses fit in registers.
func (n *Network) addWords(sum *row, x *Inputs) {
	i := 0
	for ; i < min(n.inputs, MaxInputs)-7; i += 8 {
		a, b, c, d := n.row(x, i), n.row(x, i+1), n.row(x, i+2), n.row(x, i+3)
		e, f, g, h := n.row(x, i+4), n.row(x, i+5), n.row(x, i+6), n.row(x, i+7)
		for w := 0; w < len(sum); w += 4 {
			sum[w] += a[w] + b[w] + c[w] + d[w] + e[w] + f[w] + g[w] + h[w]
			sum[w+1] += a[w+1] + b[w+1] + c[w+1] + d[w+1] + e[w+1] + f[w+1] + g[w+1] + h[w+1]
			sum[w+2] += a[w+2] + b[w+2] + c[w+2] + d[w+2] + e[w+2] + f[w+2] + g[w+2] + h[w+2]
			sum[w+3] += a[w+3] + b[w+3] + c[w+3] + d[w+3] + e[w+3] + f[w+3] + g[w+3] + h[w+3]
		}
	}
	for ; i < n.inputs; i++ {
		for w, word := range n.row(x, i) {
			sum[w] += word
		}
	}
}

// addLanes is addWords for weights so large that a unit can wrap around. It keeps the top
// bit of each lane out of the addition, so that none carries into the next.
func (n *Network) addLanes(sum *row, x *Inputs) {
	for i := range n.inputs {
		for w, word := range n.row(x, i) {
			sum[w] = (sum[w]&^laneBias + word&^laneBias) ^ (sum[w]^word)&laneBias
		}
	}
}

// weighUnits adds what the first layer gives to the second. It skips the negative units,
// which most are.
func (n *Network) weighUnits(sums *wideSums, units *row) {
	var active uint64 // bit 16*lane + word
	for _, word := range units {
		active = active>>1 | word&laneBias
	}
	for ; active != 0; active &= active - 1 {
		bit := uint(bits.TrailingZeros64(active))
		word, lane := bit%16, bit/16%4
		unit, weights := min(int64(units[word]>>(16*lane)%laneZero), int64(n.limit)), &n.wideMiddle[4*word+lane]
		sums[0] += unit * weights[0]
		sums[1] += unit * weights[1]
		sums[2] += unit * weights[2]
		sums[3] += unit * weights[3]
		sums[4] += unit * weights[4]
		sums[5] += unit * weights[5]
		sums[6] += unit * weights[6]
		sums[7] += unit * weights[7]
	}
}
