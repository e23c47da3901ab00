package position

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/nn"
)

func loadPosition(s *battle.State, you int) *Position {
	pos := new(Position)
	pos.Load(s, you, nn.Networks{})
	return pos
}

func (b *staticBoard) point(c Cell) battle.Point {
	return battle.Point{X: int(b.coords[c] % rowCoords), Y: int(b.coords[c] / rowCoords)}
}

// snakesAt reads the living snakes back out of a board loaded from root.
func (pos *Position) snakesAt(ply int, root *battle.State, you int) (snakes []battle.Snake) {
	st := &pos.states[ply]
	for i, original := range root.Snakes {
		index := IndexFor(i, you)
		if !st.Alive.Has(index) {
			continue
		}
		s := st.snakes[index]
		snake := battle.Snake{ID: original.ID, Name: original.Name, Health: int(s.health)}
		for k := range int(s.length) {
			snake.Body = append(snake.Body, pos.point(pos.trails[index][max(rootTop+ply-k, int(s.tail))]))
		}
		snakes = append(snakes, snake)
	}
	return snakes
}

// walk plays random games on the board and by the reference rules side by side.
func walk(games int, seed uint64, check func(pos *Position, ply int, now, root *battle.State, you int)) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for range games {
		root := battletest.Random(rng)
		you := rng.IntN(len(root.Snakes))
		pos, now := loadPosition(root, you), root.Clone()
		for ply := 0; ply < MaxPly && len(now.Snakes) > 0; ply++ {
			moves := battletest.Moves(rng, now)
			var all JointMove
			for i, snake := range now.Snakes {
				all |= JointOf(IndexFor(root.Index(snake.ID), you), moves[i])
			}
			now.Step(moves)
			pos.Step(ply, all)
			check(pos, ply+1, now, root, you)
		}
	}
}

func TestStepEqualsTheReferenceRules(t *testing.T) {
	walk(5000, 1, func(pos *Position, ply int, now, root *battle.State, you int) {
		got, want := pos.snakesAt(ply, root, you), now.Snakes
		if len(got)+len(want) > 0 && !reflect.DeepEqual(got, want) {
			t.Fatalf("%v, ply %d from\n%v\ngot  %v\nwant %v", root.Ruleset, ply, &root.Board, got, want)
		}
		free, food := pos.cells, Bitboard{}
		for _, snake := range now.Snakes {
			for _, p := range snake.Body {
				free.remove(pos.cellAt(p))
			}
		}
		for _, p := range now.Food {
			food.add(pos.cellAt(p))
		}
		if st := &pos.states[ply]; st.free != free || st.food != food {
			t.Fatalf("%v, ply %d: free cells or food differ in\n%v", root.Ruleset, ply, &now.Board)
		}
	})
}

func TestSafeMovesEqualTheReferenceRules(t *testing.T) {
	walk(500, 2, func(pos *Position, ply int, now, root *battle.State, you int) {
		var open Bitboard
		pos.Passable(ply, &open)
		for i, snake := range now.Snakes {
			var list MoveList
			pos.SafeMoves(&pos.states[ply], IndexFor(root.Index(snake.ID), you), &open, &[4]int32{}, &list)
			if got, want := slices.Sorted(slices.Values(list.All())), now.SafeMoves(i); !slices.Equal(got, want) {
				t.Fatalf("snake %d has %v, want %v in\n%v", i, got, want, &now.Board)
			}
		}
	})
}

func TestKeyTellsPositionsApart(t *testing.T) {
	root := battletest.Parse(t, battle.Standard, `
		. . . . .
		> > A * .
		. . . . .
		. * B < <`)
	pos := loadPosition(root, 0)
	positions, keys := map[uint64][]battle.Snake{}, map[string]uint64{}
	transposed := 0
	var explore func(ply int, now *battle.State)
	explore = func(ply int, now *battle.State) {
		var key uint64
		if ply > 0 {
			key = pos.Key(ply)
		}
		if ply == 6 {
			drawing := fmt.Sprint(now.Snakes, now.Food)
			if other, seen := positions[key]; seen && !reflect.DeepEqual(other, now.Snakes) {
				t.Fatalf("one key for %v and %v", other, now.Snakes)
			}
			if other, seen := keys[drawing]; seen && other != key {
				t.Fatalf("two keys for %s", drawing)
			} else if seen {
				transposed++
			}
			positions[key], keys[drawing] = now.Snakes, key
			return
		}
		for _, a := range now.SafeMoves(0) {
			for _, m := range now.SafeMoves(1) {
				next := now.Clone()
				pos.Step(ply, JointOf(0, a)|JointOf(1, m))
				if len(next.Step([]battle.Move{a, m})) == 0 {
					explore(ply+1, next)
				}
			}
		}
	}
	explore(0, root)
	if transposed == 0 {
		t.Error("no position was reached twice, so equal keys went untested")
	}
}

func TestDistancesEqualThePlainVersion(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	for range 200 {
		s := battletest.Random(rng)
		pos := loadPosition(s, 0)
		for range 100 {
			from, to := battle.Point{X: rng.IntN(s.Width), Y: rng.IntN(s.Height)}, battle.Point{X: rng.IntN(s.Width), Y: rng.IntN(s.Height)}
			dx, dy := max(from.X-to.X, to.X-from.X), max(from.Y-to.Y, to.Y-from.Y)
			if s.Ruleset.Wraps() {
				dx, dy = min(dx, s.Width-dx), min(dy, s.Height-dy)
			}
			if got := pos.distance(pos.cellAt(from), pos.cellAt(to)); got != dx+dy {
				t.Fatalf("%v to %v on %dx%d, %v: got %d", from, to, s.Width, s.Height, s.Ruleset, got)
			}
		}
	}
}

func TestAPositionHasOneKeyFromAnyRoot(t *testing.T) {
	rng, compared := rand.New(rand.NewPCG(7, 0)), 0
	for range 3000 {
		s := battletest.Random(rng)
		if s.Map == battle.SnailMap || s.Ruleset.Constricts() {
			continue
		}
		early, snakes := loadPosition(s, 0), len(s.Snakes)
		early.HashRoot(s)
		for ply := 0; ply < MaxPly && len(s.Snakes) == snakes; ply++ {
			late, moves := loadPosition(s, 0), battletest.Moves(rng, s)
			late.HashRoot(s)
			var all JointMove
			for i, m := range moves {
				all |= JointOf(IndexFor(i, 0), m)
			}
			early.Step(ply, all)
			late.Step(0, all)
			s.Step(moves)
			if early.Key(ply+1) != late.Key(1) && len(s.Snakes) == snakes {
				t.Fatalf("the keys differ at ply %d, in\n%v", ply+1, &s.Board)
			}
			compared += min(ply, 1)
		}
	}
	if compared < 1000 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestHashRootCoversBodiesFoodAndHazards(t *testing.T) {
	seen := map[uint64]string{}
	for name, change := range map[string]func(*battle.State){
		"nothing":      func(*battle.State) {},
		"food":         func(s *battle.State) { s.Food = []battle.Point{{X: 3}} },
		"a hazard":     func(s *battle.State) { s.Hazards = []battle.Point{{X: 3}} },
		"two hazards":  func(s *battle.State) { s.Hazards = []battle.Point{{X: 3}, {X: 3}} },
		"another tail": func(s *battle.State) { s.Snakes[0].Body[2] = battle.Point{X: 1, Y: 1} },
	} {
		s := battletest.Parse(t, battle.Standard, ". . . .\n> > A .")
		change(s)
		pos := loadPosition(s, 0)
		pos.HashRoot(s)
		if other, ok := seen[pos.At(0).BodyKey]; ok {
			t.Errorf("%s and %s give the same key", name, other)
		}
		seen[pos.At(0).BodyKey] = name
	}
}
