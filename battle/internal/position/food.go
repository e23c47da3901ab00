package position

import "math/bits"

// FoodCount returns how much food a small board has at a ply.
func (p *Position) FoodCount(ply int) int { return int(p.states[ply].food.region().count()) }

// FoodSite picks one of the cells where new food may land, on a small board with walls. They
// are the empty ones that are not beside a head. It reports whether there is any.
func (p *Position) FoodSite(ply int, random uint32) (Cell, bool) {
	st := &p.states[ply]
	var heads region
	for set := st.Alive; set != 0; set = set.Rest() {
		heads = heads.or(regionOf(st.Head(set.First())))
	}
	sites := st.free.region().andNot(st.food.region()).andNot(heads.beside())
	if sites == (region{}) {
		return 0, false
	}
	return sites.nth(int(random % uint32(sites.count()))), true
}

// AddFood puts new food on a site, after the Step to ply.
func (p *Position) AddFood(ply int, site Cell) { p.states[ply].food.add(site) }

// nth returns the cell that has n of the region's cells before it.
func (a region) nth(n int) Cell {
	first, cells := 0, a.even
	if even := bits.OnesCount64(a.even); n >= even {
		first, cells, n = 64, a.odd, n-even
	}
	for range n {
		cells &= cells - 1
	}
	return Cell(first + bits.TrailingZeros64(cells))
}
