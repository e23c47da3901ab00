package nn

// A Seat is a position as one snake sees it, with its label.
type Seat struct {
	rows   [MaxInputs]uint16
	chance float32
}

// NewSeat labels a snake's inputs with its chance of winning, from 0 to 1, for a model that reads that set.
func NewSeat(set InputSet, x *Inputs, chance float32) (s Seat) {
	for i, value := range x {
		s.rows[i] = uint16(layouts[set].row(i, value))
	}
	s.chance = chance
	return s
}

// A Sample is a position to learn from. For one seat, the network's output is the log-odds
// of winning. For up to MaxTreeSnakes, whose labels add up to one, the outputs go through a softmax.
type Sample []Seat

// A MoveSample is one snake's choice to learn from.
type MoveSample struct {
	Count  int // of safe moves
	Inputs [4]MoveInputs
	Shares [4]float32 // how often each should be played
}
