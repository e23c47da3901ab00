package train

import (
	"snakepit/battle"
	"snakepit/battle/internal/nn"
)

// A horizon says how far ahead the labels look. Lambda is the share of a label that comes
// from the next turn, so they look about 1/(1-lambda) turns ahead.
//
// On an empty board little happens from turn to turn, and what a lead in length is worth shows
// only hundreds of turns later. A short horizon never learns it. On a crowded board every
// turn brings luck, and a long horizon is mostly noise.
type horizon struct {
	lambda float32
	// crowded is the share of the board under snakes from which lambda holds, or 0 for always.
	// Below it, 1-lambda falls with the square of that share, down to floor times its value.
	crowded, floor float32
}

func (h horizon) lambdaAt(s *battle.State) float32 {
	if h.crowded == 0 {
		return h.lambda
	}
	crowding := min(float32(nn.Segments(s))/(h.crowded*float32(s.Width*s.Height)), 1)
	return 1 - (1-h.lambda)*max(crowding*crowding, h.floor)
}
