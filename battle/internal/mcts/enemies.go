package mcts

import (
	"snakepit/battle/internal/nn"
	"snakepit/battle/internal/position"
)

// Enemies says how the other snakes differ from the tree's own. The networks learnt from games
// among equals who play only to win, and the zero value means such enemies.
type Enemies struct {
	// Edge says how many times better the own snake's odds are than the networks think.
	// A snake with an edge takes fewer risks. Zero means none.
	Edge float32
	// Greed is the part of an enemy's value that is its share of the territory, and not its
	// chance to win. Most snakes play for territory.
	Greed float32
	// Fear is the value that an enemy gives up to stay off a cell where it could lose or tie
	// a meeting of heads, on the turns after the root's. It needs a policy.
	Fear float32
	// FearAtRoot extends Fear to the root's turn. The own snake then stakes its life on it.
	FearAtRoot bool
}

// fearsAt reports whether Fear holds on a turn of the tree.
func (e *Enemies) fearsAt(ply int) bool { return e.Fear > 0 && (ply > 0 || e.FearAtRoot) }

// bias turns the chances of the position that was just evaluated into what each snake plays for.
func (s *Sampler) bias(value *Chances, alive position.SnakeSet) {
	t := s.tree
	if t.Edge > 0 {
		odds := float32(t.Edge * value[t.Snake])
		value[t.Snake] = odds / (odds + 1 - value[t.Snake])
	}
	if t.Greed == 0 {
		return
	}
	const lifeCells = 3 // what being alive counts for, in cells
	var cells [MaxSnakes]float32
	for set := alive; set != 0; set = set.Rest() {
		cells[set.First()] = float32(s.board.SeatArea(set.First()) + lifeCells)
	}
	total := cells[0] + cells[1] + cells[2] + cells[3]
	for set := alive.Without(t.Snake); set != 0; set = set.Rest() {
		i := set.First()
		value[i] += float32(t.Greed * (cells[i]/total - value[i]))
	}
}

// frighten marks the moves that an enemy fears, from the policy's inputs.
func (s *moveStats) frighten(inputs []nn.MoveInputs) {
	for m := range inputs {
		if inputs[m][nn.MoveThreat] >= nn.EqualThreat {
			s.feared |= 1 << m
		}
	}
}
