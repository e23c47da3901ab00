package engine

import "math/bits"

// A plane has one bit for each cell, and keeps the two colours of the
// checkerboard in separate words. Cells are counted row by row with an odd
// stride, so the count n = y*stride + x is even on one colour and odd on the
// other. Cell n is bit n/2 of its colour; with a stride of 11:
//
//	y=2   11  11' 12  12' 13  13' 14  14' 15  15' 16       k  is bit k of the even colour
//	y=1    5'  6   6'  7   7'  8   8'  9   9' 10  10'      k' is bit k of the odd colour
//	y=0    0   0'  1   1'  2   2'  3   3'  4   4'  5
//
// Every step changes colour, and each direction is one shift:
//
//	              right  left  up  down
//	even to odd     0     -1   +5   -6
//	odd to even    +1      0   +6   -5
//
// An 11×11 board so fits words 0 (even) and 1 (odd), with no carry between
// them. Larger boards go on in words 2 and 3, 4 and 5, up to 8 and 9.
type plane [planeWords]uint64

const (
	planeWords = 10
	planeCells = planeWords * 64
)

// cell is a bit of a plane: word*64 + bit.
type cell uint16

// wall stands for every place off the board. No board reaches this bit.
const wall cell = planeCells - 1

func cellNumber(n int) cell {
	colour, k := n%2, n/2
	return cell((k/64*2+colour)*64 + k%64)
}

func (c cell) word() int    { return int(uint(c) >> 6) }
func (c cell) colour() int  { return c.word() & 1 }
func (c cell) mask() uint64 { return 1 << (c & 63) }

func (p *plane) has(c cell) bool { return p[c.word()]&c.mask() != 0 }
func (p *plane) add(c cell)      { p[c.word()] |= c.mask() }
func (p *plane) remove(c cell)   { p[c.word()] &^= c.mask() }

// bit returns 1 if c is in the plane and 0 if not, for counting without branches.
func (p *plane) bit(c cell) uint32 { return uint32(p[c.word()] >> (c & 63) & 1) }

// snakeSet has bit i set for snake i.
type snakeSet uint16

func (s snakeSet) has(i int) bool { return s>>(i&15)&1 != 0 }
func (s snakeSet) first() int     { return bits.TrailingZeros16(uint16(s)) & 15 }
func (s snakeSet) rest() snakeSet { return s & (s - 1) }
func (s snakeSet) count() int     { return bits.OnesCount16(uint16(s)) }
