package position

import (
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
)

func TestPlausibleMove(t *testing.T) {
	for _, c := range []struct {
		name, above, beside string
		want                battle.Move
	}{
		{"comes towards us", ".", ".", battle.Left},
		{"takes food", "*", ".", battle.Up},
		{"avoids a hazard", ".", "~", battle.Up},
	} {
		pos := loadPosition(battletest.Parse(t, battle.Standard, `
			. . . . . . . .
			. . . . . `+c.above+` . .
			> A . . `+c.beside+` B < <
			. . . . . . . .`), 0)
		var open Bitboard
		pos.Passable(0, &open)
		if got := pos.PlausibleMove(pos.At(0), 1, &open); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestOnlyAShorterEnemyIsDaring(t *testing.T) {
	for _, c := range []struct {
		name, board string
		want        uint8
	}{
		{"on a diagonal", `
			. . . B <
			> > A . .`, 1<<battle.Left | 1<<battle.Down},
		{"in a line", `
			. . . . . .
			> > A . B <`, 1 << battle.Left},
		{"too far", `
			. . . . B <
			> > A . . .`, 0},
		{"as long", `
			. . . B < <
			> > A . . .`, 0},
	} {
		pos := loadPosition(battletest.Parse(t, battle.Standard, c.board), 0)
		if got := pos.Daring(pos.At(0)); got != c.want {
			t.Errorf("%s: got %04b, want %04b", c.name, got, c.want)
		}
	}
}
