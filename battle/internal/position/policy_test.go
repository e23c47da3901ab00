package position

import (
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/nn"
)

// moveInputs returns the inputs of each snake's safe moves, for those that have a choice.
func moveInputs(s *battle.State) (all [nn.MaxTreeSnakes]map[battle.Move]nn.MoveInputs) {
	pos := loadPosition(s, 0)
	var options Options
	pos.ListOptions(0, &options)
	pos.MeasureOptions(0, &options)
	for i := range s.Snakes {
		all[i] = map[battle.Move]nn.MoveInputs{}
		for n := 0; n < options[i].Count && options[i].Count > 1; n++ {
			all[i][options[i].Moves[n]] = options[i].Inputs[n]
		}
	}
	return all
}

func TestMoveInputsOfACorridor(t *testing.T) {
	s := battletest.Parse(t, battle.Constrictor, "* . A . . . . B . C")
	a := moveInputs(s)[0]
	const never = nn.PolicyTurns + 1
	for input, want := range map[int][2]uint8{
		nn.MoveArea: {1, 1}, nn.MoveRoom: {1, 2}, nn.MoveRoomLoss: {2, 0}, nn.MoveDepth: {2, 2}, nn.MoveExits: {5, 5},
		nn.MoveFoodTurn: {2, never}, nn.MoveFoodDelay: {0, never - 2}, nn.MoveThreat: {0, 0}, nn.MoveEnemies: {2, 2},
	} {
		if got := [2]uint8{a[battle.Left][input], a[battle.Right][input]}; got != want {
			t.Errorf("input %d is %v for left and right, want %v", input, got, want)
		}
	}
	// C is as long as B, and has only that cell to go to.
	if got := moveInputs(s)[1][battle.Right][nn.MoveThreat]; got != 3+1 {
		t.Errorf("the threat is %d", got)
	}
}

// mirrorOf swaps x and y.
func mirrorOf(s *battle.State) *battle.State {
	flip := func(points []battle.Point) {
		for i, p := range points {
			points[i] = battle.Point{X: p.Y, Y: p.X}
		}
	}
	mirror := s.Clone()
	mirror.Hazards = slices.DeleteFunc(mirror.Hazards, func(p battle.Point) bool { return !s.Contains(p) })
	flip(mirror.Food)
	flip(mirror.Hazards)
	for _, snake := range mirror.Snakes {
		flip(snake.Body)
	}
	return mirror
}

func TestMoveInputsAreTheSameInAMirror(t *testing.T) {
	mirrored := [...]battle.Move{battle.Up: battle.Right, battle.Right: battle.Up, battle.Down: battle.Left, battle.Left: battle.Down}
	ladderPositions(t, func(s *battle.State) {
		got := moveInputs(mirrorOf(s))
		for i, moves := range moveInputs(s) {
			for m, want := range moves {
				if got[i][mirrored[m]] != want {
					t.Fatalf("snake %d going %v has %v, and %v in a mirror, in\n%v", i, m, want, got[i][mirrored[m]], &s.Board)
				}
			}
		}
	})
}
