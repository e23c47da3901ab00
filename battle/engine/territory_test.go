package engine

import (
	"math"
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/internal/battle/battletest"
)

// plainWaves says for each cell whether our wave and theirs are on it.
type plainWaves map[battle.Point][2]bool

// plainStart returns the heads, and the turn on which each blocked cell opens.
func plainStart(s *battle.State, you int, f *field) (plainWaves, map[battle.Point]int) {
	waves, opensOn := plainWaves{}, map[battle.Point]int{}
	for _, p := range s.Hazards {
		if f.deadly.has(f.cellAt(p)) && !slices.Contains(s.Food, p) {
			opensOn[p] = math.MaxInt
		}
	}
	for i, snake := range s.Snakes {
		for k, p := range snake.Cells() {
			if opensOn[p] = len(snake.Body) - k; opensOn[p] > vacateTurns || s.Ruleset.Constricts() {
				opensOn[p] = math.MaxInt
			}
		}
		waves[snake.Head()] = [2]bool{i == you, i != you}
	}
	return waves, opensOn
}

func (waves plainWaves) spread(s *battle.State, open func(battle.Point) bool) plainWaves {
	next := plainWaves{}
	for from, sides := range waves {
		for m := range battle.Move(4) {
			if p := s.Next(from, m); (sides[0] || sides[1]) && s.Contains(p) && open(p) {
				next[p] = [2]bool{next[p][0] || sides[0], next[p][1] || sides[1]}
			}
		}
	}
	return next
}

// plainRace is the race cell by cell, on the reference state.
func plainRace(s *battle.State, you int, f *field, tie ties) (t territory) {
	waves, opensOn := plainStart(s, you, f)
	for turn := 1; len(waves) > 0; turn++ {
		waves = waves.spread(s, func(p battle.Point) bool { return opensOn[p] <= turn })
		for p, sides := range waves {
			if opensOn[p] = math.MaxInt; sides[0] && sides[1] {
				waves[p] = [2]bool{tie[0] != 0, tie[1] != 0}
			}
			for side, owns := range waves[p] {
				if owns {
					t.owned[side].add(f.cellAt(p))
				}
				if owns && t.food[side] == 0 && slices.Contains(s.Food, p) {
					t.food[side] = turn
				}
			}
		}
	}
	return t
}

func TestRacesEqualThePlainVersion(t *testing.T) {
	defer func(was bool) { useVectors = was }(useVectors)
	hasVectors, small := useVectors, 0
	walk(1200, 3, func(b *board, ply int, now, root *battle.State, you int) {
		self := now.Index(root.Snakes[you].ID)
		if self < 0 || ply > 16 {
			return
		}
		tie := tiesFor(int16(ply%3), 1)
		want := plainRace(now, self, &b.field, tie)
		check := func(name string, race func(int, ties, *territory)) {
			var got territory
			if race(ply, tie, &got); got != want {
				t.Fatalf("%s race, %v, snake %d of\n%v\ngot  %x\nwant %x", name, now.Ruleset, self, &now.Board, got, want)
			}
		}
		check("large", b.raceLarge)
		if b.small {
			small++
			useVectors = false
			check("small", b.raceSmall)
			useVectors = hasVectors
			check("vector", b.raceSmall)
		}
	})
	if small < 500 {
		t.Errorf("the small race was tested on only %d positions", small)
	}
}

func TestWaveFollowsATailThatMovesAway(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, `
		A < <
		. . ^`)
	for _, c := range []struct {
		ruleset battle.Ruleset
		cells   int32
	}{{battle.Standard, 6}, {battle.Constrictor, 2}} {
		s.Ruleset = c.ruleset
		var got territory
		loadBoard(s, 0).race(0, ties{}, &got)
		if cells := count(got.owned[ours][0]) + count(got.owned[ours][1]); cells != c.cells {
			t.Errorf("%v: owns %d cells, want %d", c.ruleset, cells, c.cells)
		}
	}
}
