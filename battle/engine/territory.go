package engine

import (
	"math/bits"

	"snakepit/internal/battle/network"
)

// Territory comes from a race. Two waves spread from the heads, ours and that of
// all enemies together, one cell a turn. A cell belongs to the wave that enters
// it first, and on a tie to the longer snake, or to nobody. Tails move on during
// the race, so a wave flows through a body that has gone by the time it arrives:
//
//	A < <      A 5 4      the turn on which A's wave enters each cell:
//	. . ^      1 2 3      it follows its own tail home
//
// A race sets each side's inputs up to network.BodyRim, except that Imbalance
// is left as the number of even cells.

// vacateTurns is how far ahead tails are followed. By then the snakes have laid
// new bodies that the race knows nothing of.
const vacateTurns = 12

const (
	ours   = 0
	theirs = 1
)

// census is one side's part of the inputs.
type census = [network.SideInputs]int16

func sideOf(x *network.Inputs, side int) *census { return (*census)(x[side*network.SideInputs:]) }

// ties holds all ones for the side that takes tied cells, if either does.
type ties [2]uint64

func tiesFor(ourLength, theirLength int16) ties {
	lead := int64(ourLength - theirLength)
	return ties{uint64(-lead >> 63), uint64(lead >> 63)}
}

// claim splits the open cells that the two waves touch.
func (t ties) claim(a, b, open uint64) (ourCells, theirCells uint64) {
	return a & open & (^b | t[ours]), b & open & (^a | t[theirs])
}

// race takes the rival, the nearest enemy, for the ties and the waits. A lone snake is its own.
func (b *board) race(ply, rival int, x *network.Inputs) {
	f := &b.frames[ply]
	if tie := tiesFor(f.snakes[us].length, f.snakes[rival].length); b.small {
		b.raceSmall(ply, rival, tie, x)
	} else {
		b.raceLarge(ply, rival, tie, x)
	}
}

// goals are the kinds of cell whose first turn is noted, in the order of the inputs.
const goals = network.SafeTurn - network.FoodTurn + 1

// neighbours counts, for each cell of a word, how many of the four sets hold it.
func neighbours(a, b, c, d uint64) (one, two, three uint64) {
	return a | b | c | d, a&b | c&d | (a|b)&(c|d), a&b&(c|d) | c&d&(a|b)
}

// tally is one word of what a side's cells are counted from.
type tally struct {
	owned, exits, near, midway uint64
	own, other                 uint64 // the bodies of this side, and of the other
	claimed                    uint64 // by any wave
	one, two, three            uint64 // cells with at least so many owned neighbours
}

func (b *board) addCounts(c *census, t *tally, f *frame, word int) {
	food, safe := f.food[word], ^b.harmful[word]
	c[network.Area] += count(t.owned)
	c[network.Room] += count(t.owned & f.free[word])
	c[network.Exits] += count(t.exits)
	c[network.Near] += count(t.near)
	c[network.Midway] += count(t.midway)
	c[network.Rim] += count(t.owned & b.rim[word])
	c[network.Centre] += count(t.owned & b.centre[word])
	c[network.Safe] += count(t.owned & safe)
	c[network.Food] += count(t.owned & food)
	c[network.SafeFood] += count(t.owned & food & safe)
	c[network.NearFood] += count(t.midway & food)
	c[network.Front] += count(t.one & t.claimed &^ t.owned)
	c[network.DeadEnds] += count(t.owned &^ t.two)
	c[network.Wide] += count(t.owned & t.three)
	c[network.OwnWall] += count(t.one & t.own &^ t.owned)
	c[network.OtherWall] += count(t.one & t.other &^ t.owned)
	c[network.OwnLeft] += count(t.owned & t.own)
	c[network.BodyRim] += count(t.own & b.rim[word])
	if word%2 == 0 {
		c[network.Imbalance] += count(t.owned)
	}
}

func (t *tally) enter(turn int, cells uint64) {
	t.owned |= cells
	if turn <= network.MidwayTurn {
		t.midway = t.owned
	}
	if turn <= network.NearTurn {
		t.near = t.owned
	}
	if turn == 1 {
		t.exits = t.owned
	}
}

func startCensus(x *network.Inputs) {
	for side := range 2 {
		c := sideOf(x, side)
		clear(c[:network.Health])
		for goal := range goals {
			c[network.FoodTurn+goal] = network.Never
		}
	}
}

// noteGoals takes the goals among the cells that a wave has just entered.
func noteGoals(c *census, turn int, entered [goals]uint64) {
	for goal, cells := range entered {
		if first := &c[network.FoodTurn+goal]; cells != 0 && *first == network.Never {
			*first = int16(turn)
		}
	}
}

// wait counts the pairs of snake i's cells, from its tail, that lie clear of a territory.
func (b *board) wait(ply, i int, tallies []tally) (pairs int16) {
	body := b.trails[i][b.frames[ply].snakes[i].tail : rootTop+ply+1]
	beside := func(c cell) bool { return tallies[c.word()].one&c.mask() != 0 }
	for ; len(body) > 2 && !beside(body[0]) && !beside(body[1]); body = body[2:] {
		pairs++
	}
	return pairs
}

func count(word uint64) int16 { return int16(bits.OnesCount64(word)) }
