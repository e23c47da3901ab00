package engine

// The race for boards up to 11×11, where each colour is one word. The shifts
// are those in the table at plane.

// Masks of the full 11×11 grid. A narrower board just has no open cells on the right.
const (
	everyEleventh = 1 | 1<<11 | 1<<22 | 1<<33 | 1<<44 | 1<<55
	evenLeftEdge  = everyEleventh
	evenRightEdge = everyEleventh << 5
	oddLeftEdge   = everyEleventh << 5
	oddRightEdge  = everyEleventh << 10 & (1<<60 - 1)
)

func oddBeside(even uint64) uint64 {
	return even&^evenRightEdge | (even&^evenLeftEdge)>>1 | even<<5 | even>>6
}

func evenBeside(odd uint64) uint64 {
	return (odd&^oddRightEdge)<<1 | odd&^oddLeftEdge | odd<<6 | odd>>5
}

// across returns the cells reached over the edges of a wrapped 11×11 board. Its
// sides are odd, so these steps keep their colour: 5 bits across, 55 up or down.
func across(cells, leftEdge, rightEdge, bottomRow uint64) uint64 {
	return (cells&leftEdge)<<5 | (cells&rightEdge)>>5 | (cells&bottomRow)<<55 | cells>>55
}

const evenBottomRow, oddBottomRow = 1<<6 - 1, 1<<5 - 1

// smallRace is the input and output of a race. vector_amd64.s knows its fields by name.
type smallRace struct {
	// opens holds the cells of each colour that open on each turn. Turn 0 has
	// those that are open from the start, and the last entry stays empty.
	opens [vacateTurns + 2][2]uint64
	heads [2][2]uint64 // by colour, then side
	food  [2]uint64    // by colour
	ties  ties
	wraps bool

	owned     [2][2]uint64 // by colour, then side
	foodTurns [2]int       // by side; 0 for none
}

func (b *board) raceSmall(ply int, tie ties, t *territory) {
	f := &b.frames[ply]
	var r smallRace
	r.ties, r.wraps, r.food = tie, b.wraps, [2]uint64{f.food[0], f.food[1]}
	r.opens[0] = [2]uint64{b.openAtStart(f, 0), b.openAtStart(f, 1)}
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		head := f.snakes[i].head
		r.heads[head.colour()][min(i, theirs)] |= head.mask()
		cells, turn := b.vacating(ply, i)
		turns := r.opens[turn:][:len(cells)]
		for k, c := range cells {
			turns[k][c.colour()] |= c.mask()
		}
	}
	r.run()
	t.owned[ours][0], t.owned[ours][1] = r.owned[0][ours], r.owned[1][ours]
	t.owned[theirs][0], t.owned[theirs][1] = r.owned[0][theirs], r.owned[1][theirs]
	t.food = r.foodTurns
}

// runPlain is the race in Go, for processors without a vector version.
func (r *smallRace) runPlain() {
	openEven, openOdd := r.opens[0][0], r.opens[0][1]
	even, rivalEven, odd, rivalOdd := r.heads[0][ours], r.heads[0][theirs], r.heads[1][ours], r.heads[1][theirs]
	for turn := 1; even|odd|rivalEven|rivalOdd != 0; turn++ {
		toEven, toOdd := evenBeside(odd), oddBeside(even)
		rivalToEven, rivalToOdd := evenBeside(rivalOdd), oddBeside(rivalEven)
		if r.wraps {
			toEven |= across(even, evenLeftEdge, evenRightEdge, evenBottomRow)
			toOdd |= across(odd, oddLeftEdge, oddRightEdge, oddBottomRow)
			rivalToEven |= across(rivalEven, evenLeftEdge, evenRightEdge, evenBottomRow)
			rivalToOdd |= across(rivalOdd, oddLeftEdge, oddRightEdge, oddBottomRow)
		}
		now := &r.opens[min(turn, vacateTurns+1)]
		even, rivalEven, openEven = r.ties.claim(toEven, rivalToEven, openEven|now[0])
		odd, rivalOdd, openOdd = r.ties.claim(toOdd, rivalToOdd, openOdd|now[1])
		r.owned[0][ours] |= even
		r.owned[1][ours] |= odd
		r.owned[0][theirs] |= rivalEven
		r.owned[1][theirs] |= rivalOdd
		noteFood(&r.foodTurns, turn, even&r.food[0]|odd&r.food[1], rivalEven&r.food[0]|rivalOdd&r.food[1])
	}
}
