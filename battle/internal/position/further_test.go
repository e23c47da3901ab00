package position

import (
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/nn"
)

func measure(s *battle.State, you int) (x nn.Inputs) {
	loadPosition(s, you).Measure(0, &x)
	return x
}

func TestHazardsAreChargedFor(t *testing.T) {
	s := battletest.Parse(t, battle.Royale, "> A ~ . . ~ ~ * . .")
	for health, want := range map[int][3]int16{
		100: {100 - 6 - 3*14, 10, 2},
		46:  {46 - 6 - 3*14, 10, 2}, // it can pay for the hazards, though not for the walk
		45:  {noFood, 6, 2},
		15:  {noFood, 2, 2},
	} {
		s.Snakes[0].Health = health
		x := measure(s, 0)
		if f := furtherOf(&x, ours); [3]int16{f[nn.FoodHealth], f[nn.Affordable], f[nn.Haven]} != want {
			t.Errorf("health %d: got %v, want %v", health, f, want)
		}
	}
}

func TestCoreIsSafeFromEveryShrink(t *testing.T) {
	x := measure(battletest.Parse(t, battle.Royale, `
		~ . . . . . .
		~ . . . . . .
		~ . . A . . .
		~ . . ^ . . .
		~ . . . . . .`), 0)
	if f := furtherOf(&x, ours); f[nn.Core] != 12 || f[nn.ZoneDepth] != 3 {
		t.Errorf("got %v", f)
	}
}

// plainLongestPath tries every path.
func (p *Position) plainLongestPath(from Cell, open *Bitboard) (longest int16) {
	for _, to := range p.next[from] {
		if open.has(to) {
			open.remove(to)
			longest = max(longest, 1+p.plainLongestPath(to, open))
			open.add(to)
		}
	}
	return longest
}

func TestChambersBoundTheLongestPathClosely(t *testing.T) {
	const rooms = 2000
	rng, exact := rand.New(rand.NewPCG(23, 0)), 0
	pos := loadPosition(&battle.State{Board: battle.Board{Width: 5, Height: 5}}, 0)
	for range rooms {
		open := Bitboard{pos.cells[0] & (rng.Uint64() | rng.Uint64()), pos.cells[1] & (rng.Uint64() | rng.Uint64())}
		head := pos.cellAt(battle.Point{X: rng.IntN(5), Y: rng.IntN(5)})
		open.remove(head)
		got, want := pos.longestPath(head, open.region()), pos.plainLongestPath(head, &open)
		if got < want {
			t.Fatalf("estimated %d for a path of %d from cell %d in %x", got, want, head, open[:2])
		} else if got == want {
			exact++
		}
	}
	if exact < rooms/2 {
		t.Errorf("only %d of %d estimates were exact", exact, rooms)
	}
}

func TestSeatsCompareEveryTerritory(t *testing.T) {
	s := battletest.Parse(t, battle.Constrictor, ". . . . A B < < C . .")
	s.Snakes[2].Health = 7
	var seats Seats
	loadPosition(s, 0).MeasureSeats(0, nn.FurtherSet, &seats)
	if a, c := &seats[0], &seats[2]; a[nn.PathLead] != 2 || a[nn.WeakestLead] != 4 || a[nn.WeakestWall] != 1 || a[nn.LowestHealth] != 7 || c[nn.PathLead] != -2 {
		t.Errorf("A has %v, and C has %v", a[nn.PathLead:], c[nn.PathLead:])
	}
}

// ladderPositions calls visit with the positions of some random games of four.
func ladderPositions(t *testing.T, visit func(s *battle.State)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(24, 0))
	for seed := range uint64(40) {
		rules := []battle.Rules{{}, {Ruleset: battle.Royale}, {Ruleset: battle.Constrictor}, {Map: battle.SnailMap}}[seed%4]
		rules.Settings = battle.Settings{FoodSpawnChance: 60, HazardDamage: 14, ShrinkEvery: 5}
		for g := newGame(t, rules, 11, 4, seed); len(g.Snakes) > 2; g.Play(battletest.Moves(rng, &g.State)) {
			visit(&g.State)
		}
	}
}

func TestASeatSeesWhatItsSnakeWould(t *testing.T) {
	ladderPositions(t, func(s *battle.State) {
		var seats Seats
		loadPosition(s, 0).MeasureSeats(0, nn.FurtherSet, &seats)
		for i := range s.Snakes {
			first := s.Clone() // with the others in their order, which settles who is nearest
			first.Snakes = slices.Insert(slices.Delete(first.Snakes, i, i+1), 0, s.Snakes[i])
			const shared = nn.BasicInputs + nn.FurtherSideInputs
			if want := measure(first, 0); !slices.Equal(seats[i][:shared], want[:shared]) {
				t.Fatalf("snake %d has %v, want %v in\n%v", i, seats[i], want, &s.Board)
			}
		}
	})
}

// A tree's network is trained on the differences between the seats alone, so all its outputs may drift.
func TestOnlyAlphaBetasScoresAreBounded(t *testing.T) {
	const units, one = 16, 1 << 10
	var biases, last, policy []byte
	for range units {
		biases, last, policy = binary.AppendVarint(biases, 7*one), binary.AppendVarint(last, 7*one), binary.AppendVarint(policy, 0)
	}
	var file struct {
		Version int               `json:"version"`
		Weights map[string][]byte `json:"weights"`
	}
	file.Version, file.Weights = 2, map[string][]byte{"middle biases": biases, "last": last, "move last": policy}
	data, _ := json.Marshal(file)
	model, _, err := nn.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	pos, network := new(Position), model.Network()
	pos.Load(battletest.Parse(t, battle.Standard, ". A . B . C ."), 0, nn.Networks{Crowd: network, Tree: network})
	if seat, estimate := pos.EvaluateSeats(0)[0], pos.Evaluate(0); seat != units*7*7*ScorePerLogOdds || estimate != MaxEstimate {
		t.Errorf("a seat scores %d, and the estimate is %d", seat, estimate)
	}
}
