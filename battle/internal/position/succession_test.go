package position

import (
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/nn"
)

func TestTheWeakestSnakesNeighbourOutlastsALargerRoom(t *testing.T) {
	s := battletest.Parse(t, battle.Constrictor, `
		. v . . v . .
		. v . . v . .
		B < A < > C .`)
	var seats Seats
	loadPosition(s, 0).MeasureSeats(0, nn.SuccessionSet, &seats)
	for input, want := range map[int][3]int16{
		nn.PathLead: {-1, -3, 1}, nn.Life: {14, 2, 5}, nn.Inherited: {10, 0, 0}, nn.LifeLead: {9, -12, -9},
		nn.OutlivedBy: {0, 2, 1}, nn.Margin: {2, -2, -3}, nn.WeakestPath: {2, 4, 2}, nn.WeakestGap: {0, nn.MaxWeakestGap, nn.MaxWeakestGap},
		nn.WeakestHeirs: {1, 0, 6}, nn.OurHeirs: {0, 1, 6}, nn.SecondWall: {2, 0, 0}, nn.Reach: {4, 2, 5}, nn.Sharers: {},
	} {
		if got := [3]int16{seats[0][input], seats[1][input], seats[2][input]}; got != want {
			t.Errorf("input %d is %v, want %v", input, got, want)
		}
	}
}

func TestSnakesContestACellThatNeitherOwns(t *testing.T) {
	s := battletest.Parse(t, battle.Constrictor, ". A . B < C .")
	var seats Seats
	loadPosition(s, 0).MeasureSeats(0, nn.SuccessionSet, &seats)
	if a := &seats[0]; a[nn.Sharers] != 1 || a[nn.Contested] != 4*2+1 || a[nn.Reach] != 2 || seats[2][nn.Contested] != 4 {
		t.Errorf("A has %v, and C has %v", a[nn.Reach:], seats[2][nn.Reach:])
	}
}

func TestSuccessionDependsOnThePositionAlone(t *testing.T) {
	var used Seats
	ladderPositions(t, func(s *battle.State) {
		var fresh Seats
		loadPosition(s, 0).MeasureSeats(0, nn.SuccessionSet, &fresh)
		loadPosition(s, 0).MeasureSeats(0, nn.SuccessionSet, &used)
		if n := len(s.Snakes); s.Ruleset.Constricts() && !slices.Equal(fresh[:n], used[:n]) {
			t.Fatalf("got %v after another position, want %v in\n%v", used[:n], fresh[:n], &s.Board)
		}
	})
}
