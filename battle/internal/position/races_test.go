package position

import (
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/foodrace"
	"snakepit/battle/internal/nn"
)

func raceInputs(s *battle.State) (seats Seats) {
	loadPosition(s, 0).MeasureSeats(0, nn.RaceSet, &seats)
	return seats
}

func TestRaceInputs(t *testing.T) {
	const never = foodrace.Never
	seats := raceInputs(battletest.Parse(t, battle.Royale, `
		. . . . . C < ~ ~
		> A . * . B < < %`))
	for input, want := range map[int][3]int16{
		nn.MealTurn: {never, 2, 4}, nn.MealDepth: {never, 0, 1}, nn.Lateness: {1, -1, -3}, nn.AnyFoodTurn: {2, 2, 3},
		nn.RaceLead: {-2, 1, -1}, nn.RaceSecondLead: {-1, 2, 1}, nn.WorthLead: {-8, 4, -4}, nn.Rank: {5, 0, 5}, nn.RaceRank: {8, 0, 4},
		nn.Zone: {15, 15, 15}, nn.Choices: {4*3 + 3, 4 + 1, 4*2 + 2},
	} {
		if got := [3]int16{seats[0][input], seats[1][input], seats[2][input]}; got != want {
			t.Errorf("input %d is %v, want %v", input, got, want)
		}
	}
}

func TestOnlyASnakeThatCanPayRacesThroughHazards(t *testing.T) {
	s := battletest.Parse(t, battle.Royale, "C < . B < > A ~ ~ %")
	for health, want := range map[int]int16{3 + 2*14: 3, 2 + 2*14: foodrace.Never} {
		s.Snakes[0].Health = health
		if got := raceInputs(s)[0][nn.MealTurn]; got != want {
			t.Errorf("health %d: got %d, want %d", health, got, want)
		}
	}
}

func TestABoardFullOfFoodIsRacedFor(t *testing.T) {
	seats := raceInputs(battletest.Parse(t, battle.Royale, `
		> A * * * * * * * * *
		* * * * * B < * * * *
		* * * * * * * * * C <`))
	if seats[0][nn.MealWorth]+seats[1][nn.MealWorth]+seats[2][nn.MealWorth] < foodrace.MaxFood {
		t.Errorf("got %v", seats)
	}
}

func TestRaceInputsAreTheSameInAMirror(t *testing.T) {
	var used Seats
	ladderPositions(t, func(s *battle.State) {
		if s.Ruleset != battle.Royale {
			return
		}
		s = s.Clone()
		s.Food = s.Food[:min(len(s.Food), 1)] // the order of the cells picks among equally near food
		want := raceInputs(s)
		loadPosition(mirrorOf(s), 0).MeasureSeats(0, nn.RaceSet, &used)
		for i := range s.Snakes {
			if got, want := used[i][nn.FurtherInputs:], want[i][nn.FurtherInputs:]; !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v in\n%v", got, want, &s.Board)
			}
		}
	})
}
