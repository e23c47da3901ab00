package bot

import (
	"slices"

	"snakepit/arcade"
	"snakepit/grid"
)

// A cycler plays Classic, and cannot lose it: its body is always one stretch of a cycle
// through all cells. It shortens the way to the fruit by changing the free part of that
// cycle. Where the way doubles back, the loop is cut off, and joined on again wherever
// it runs beside the cycle behind the fruit:
//
//	head → a → b → c        head → a   b → c
//	               ↓               ↓   ↑   ↓
//	       f ← e ← d   =>          f   e   d
//	       ↓                       ↓   ↑   ↓
//	     fruit → g → h           fruit → g   h
type cycler struct {
	links *links
	order []cell      // the cycle, from the head
	place [area]int16 // in order
	spare []cell
	fruit cell
}

// newCycler starts with rows that run right and left in turn.
func newCycler(v *arcade.View) *cycler {
	c := &cycler{links: linksOf(v.Board)}
	at, heading := cellOf(v.Body[0]), v.Heading
	for range arcade.Side {
		for range arcade.Side - 1 {
			c.order, at = append(c.order, at), c.links[at][heading]
		}
		c.order, at = append(c.order, at), c.links[at][clockwise[v.Heading]]
		heading = heading.Opposite()
	}
	return c
}

var clockwise = [4]grid.Direction{grid.Up: grid.Right, grid.Right: grid.Down, grid.Down: grid.Left, grid.Left: grid.Up}

func (c *cycler) Move(v *arcade.View) grid.Direction {
	c.reorder(c.order[slices.Index(c.order, cellOf(v.Body[0])):], c.order[:slices.Index(c.order, cellOf(v.Body[0]))])
	if len(v.Fruit) > 0 { // else it has faded, where it was
		c.fruit = cellOf(v.Fruit[0].Cell)
	}
	// The body never has fewer cells than the neck needs to rule out a reversal.
	tail := area - max(len(v.Body)-1, 1)
	for shortened := len(v.Body) > 1; shortened; {
		shortened = c.shorten(tail)
	}
	return c.links.towards(c.order[0], c.order[1])
}

func (c *cycler) Plan() []grid.Cell { return points(c.order[1 : c.place[c.fruit]+1]) }

// reorder makes the cycle from stretches of the old one.
func (c *cycler) reorder(stretches ...[]cell) {
	c.spare = c.spare[:0]
	for _, stretch := range stretches {
		c.spare = append(c.spare, stretch...)
	}
	c.order, c.spare = c.spare, c.order
	for i, at := range c.order {
		c.place[at] = int16(i)
	}
}

// shorten cuts the longest loop that it can out of the way to the fruit. The places from
// tail on hold the body.
func (c *cycler) shorten(tail int) bool {
	fruit := int(c.place[c.fruit])
	var best struct{ first, last, entry, join int }
	for i := range fruit {
		for _, next := range &c.links[c.order[i]] {
			first, last := i+1, int(c.place[next])-1
			if last >= fruit || last-first < max(3, best.last-best.first+1) || !slices.Contains(c.links[c.order[first]][:], c.order[last]) {
				continue
			}
			if entry, join, ok := c.findJoin(first, last, fruit, tail); ok {
				best.first, best.last, best.entry, best.join = first, last, entry, join
			}
		}
	}
	if best.last == 0 {
		return false
	}
	o := c.order
	c.reorder(o[:best.first], o[best.last+1:best.join+1], o[best.entry:best.last+1], o[best.first:best.entry], o[best.join+1:])
	return true
}

// findJoin looks behind the fruit for a step of the cycle, from join, that can take in
// a whole loop by entering it at entry. It prefers the latest.
func (c *cycler) findJoin(first, last, fruit, tail int) (entry, join int, ok bool) {
	for i := first; i <= last; i++ {
		leave := c.order[i-1]
		if i == first {
			leave = c.order[last]
		}
		for _, side := range &c.links[c.order[i]] {
			if at := int(c.place[side]); at >= fruit && at < tail && at > join && slices.Contains(c.links[leave][:], c.order[at+1]) {
				entry, join, ok = i, at, true
			}
		}
	}
	return entry, join, ok
}
