package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/mcts"
)

func randomCrowd(rng *rand.Rand) *battle.State {
	for {
		if s := battletest.Random(rng); len(s.Snakes) > 2 && len(s.Snakes) <= mcts.MaxSnakes {
			return s
		}
	}
}

func TestAnyCrowdGetsASafeMoveThatRepeats(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 0))
	for range 300 {
		s, nodes := randomCrowd(rng), minTreeNodes+rng.Int64N(1000)
		you, e := rng.IntN(len(s.Snakes)), New(Options{Nodes: nodes})
		choice, err := e.Move(t.Context(), s, you)
		again, _ := e.Move(t.Context(), s, you)
		safe := s.SafeMoves(you)
		if err != nil || choice != again || choice.Nodes >= nodes+2*mcts.MaxSnakes || len(safe) > 0 && !slices.Contains(safe, choice.Move) {
			t.Fatalf("snake %d got %+v, then %+v, %v, with %d nodes in\n%v", you, choice, again, err, nodes, &s.Board)
		}
	}
}

func TestEndedContextStillGetsASafeMoveInACrowd(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	rng, e := rand.New(rand.NewPCG(11, 0)), New(Options{})
	for range 100 {
		s := randomCrowd(rng)
		choice, err := e.Move(ctx, s, 0)
		safe := s.SafeMoves(0)
		if err != nil || choice.Nodes > 2*pauseNodes || len(safe) > 0 && !slices.Contains(safe, choice.Move) || len(e.cores.busy) != 0 {
			t.Fatalf("got %+v, %v in\n%v", choice, err, &s.Board)
		}
	}
}

func TestParallelTreeUsesEveryThread(t *testing.T) {
	s := &startGame(t, battle.Standard, 11, 4, 1).State
	e := New(Options{Nodes: 20_000})
	j := e.newJob(t.Context(), s, 0, playStyle)
	j.cores = newCores(2)
	// Each thread has the whole budget, and none is stopped early.
	result, err := j.run(2, func() {})
	if err != nil || result.Nodes < 40_000 || !j.planted.Shared || !slices.Contains(s.SafeMoves(0), result.Move) {
		t.Errorf("got %+v, %v", result.Choice, err)
	}
}

// playTurn lets the first engine move the first snake, and the other all the rest.
func playTurn(t *testing.T, g *battle.Game, first, rest *Engine) {
	t.Helper()
	moves := make([]battle.Move, len(g.Snakes))
	for i, e := 0, first; i < len(moves); i, e = i+1, rest {
		choice, _ := e.Move(t.Context(), &g.State, i)
		moves[i] = choice.Move
	}
	g.Play(moves)
}

func TestTreeOutlastsParanoidSnakes(t *testing.T) {
	const games, nodes = 36, minTreeNodes
	// A depth limit keeps the search paranoid.
	sampling, paranoid := New(Options{Nodes: nodes}), New(Options{Nodes: nodes, Depth: maxDepth - 1})
	lasted := 0
	for seed := range uint64(games) {
		g := startGame(t, battle.Standard, 7, 4, seed)
		for len(g.Snakes) > 2 && g.Index("A") == 0 {
			playTurn(t, g, sampling, paranoid)
		}
		if g.Index("A") == 0 {
			lasted++
		}
	}
	if lasted < games*2/3 {
		t.Errorf("it was among the last two in %d of %d games; half would be even", lasted, games)
	}
}

// If each expected the others to give way at once, over a quarter would die this early.
func TestCopiesOfTheEngineSeldomMeetHeadOn(t *testing.T) {
	const games, snakes, turns = 15, 4, 15
	e, dead := New(Options{Nodes: 3000}), 0
	for seed := range uint64(games) {
		g := startGame(t, battle.Standard, 11, snakes, seed)
		for len(g.Snakes) > 2 && g.Turn < turns {
			playTurn(t, g, e, e)
		}
		dead += snakes - len(g.Snakes)
	}
	if dead > games*snakes/10 {
		t.Errorf("%d of %d snakes died by turn %d", dead, games*snakes, turns)
	}
}

// decide returns the root of the search that Move makes, and the nodes that it took.
func decide(t *testing.T, options Options, s *battle.State) (*root, int64) {
	t.Helper()
	w := newWorker(New(options).newJob(t.Context(), s, 0, playStyle), 0)
	defer w.recycle()
	return w.decide(), w.nodes
}

func TestWhatATrapCosts(t *testing.T) {
	for _, c := range []struct {
		ruleset     battle.Ruleset
		side, turns int
		cost        float32
	}{{battle.Standard, 7, maxDepth, 0.5}, {battle.Standard, 9, 3, 0.05}, {battle.Royale, 9, 3, 0.05}, {battle.Constrictor, 9, 3, 0}} {
		rng, traps := rand.New(rand.NewPCG(13, 0)), 0
		for seed := range uint64(6) {
			for g := startGame(t, c.ruleset, c.side, 4, seed); len(g.Snakes) > 2 && g.Turn < 25; g.Play(battletest.Moves(rng, &g.State)) {
				r, _ := decide(t, Options{Nodes: 3000}, &g.State)
				worth := func(m rootMove) float32 {
					if m.score.Lost() && m.score.Turns() <= c.turns && m.value > 0 {
						traps++
						return m.value * (1 - c.cost)
					}
					return m.value
				}
				for _, m := range r.moves {
					if m.discounted() != worth(m) || worth(m)+m.bonus > worth(r.moves[0])+r.moves[0].bonus {
						t.Fatalf("%+v: %v has %v and %v, and is worth %v in\n%v", c, m.move, m.score, m.value, m.discounted(), &g.Board)
					}
				}
			}
		}
		if traps == 0 {
			t.Errorf("%+v met no trap", c)
		}
	}
}

// youngChoice returns the move that a young tree rates best.
func youngChoice(j *job, r *root) battle.Move {
	tree := mcts.New(j.state, j.networks, mcts.Options{MaxBytes: j.memory, Enemies: j.treeStyle().enemies})
	for sampler := tree.NewSampler(0); tree.Samples() < mcts.YoungSamples; {
		sampler.Sample()
	}
	young := root{moves: slices.Clone(r.moves)}
	young.setValues(tree.Root(0))
	return slices.MaxFunc(young.moves, byChance).move
}

func byChance(a, b rootMove) int { return cmp.Compare(a.discounted(), b.discounted()) }

func TestEarlyRoyaleKeepsTheYoungChoiceUnlessItIsAClearMistake(t *testing.T) {
	options, kept, corrected := Options{Nodes: 8000}, 0, 0
	weak := New(Options{Nodes: 100})
	for seed := uint64(0); seed < 40 && min(kept, corrected) == 0; seed++ {
		for g := startGame(t, battle.Royale, 9, 4, seed); len(g.Snakes) > 2 && isRoomy(&g.State); playTurn(t, g, weak, weak) {
			r, _ := decide(t, options, &g.State)
			if len(r.moves) == 1 || r.moves[0].score.Won() {
				continue
			}
			j := New(options).newJob(t.Context(), &g.State, 0, playStyle)
			young, best := r.moves[r.find(youngChoice(j, r))], slices.MaxFunc(r.moves, byChance)
			want := young.move
			if regret := best.discounted() - young.discounted(); regret > earlyRoyaleStyle.youngBonus {
				want = best.move
				corrected++
			} else if regret > 0 {
				kept++
			}
			if r.moves[0].move != want {
				t.Fatalf("played %v, want %v, in\n%v", r.moves[0].move, want, &g.Board)
			}
		}
	}
	if kept == 0 || corrected == 0 {
		t.Errorf("the trees disagreed on %d small matters and %d large ones", kept, corrected)
	}
}

func TestOnlyRoomyRoyaleFavoursTheYoungChoice(t *testing.T) {
	column := func(x int) (cells []battle.Point) {
		for y := range 11 {
			cells = append(cells, battle.Point{X: x, Y: y})
		}
		return cells
	}
	for name, c := range map[string]struct {
		ruleset battle.Ruleset
		hazards []battle.Point
		growth  int
		want    bool
	}{
		"the deal":      {battle.Royale, nil, 0, true},
		"two shrinks":   {battle.Royale, slices.Concat(column(0), column(10)), 0, true},
		"three shrinks": {battle.Royale, slices.Concat(column(0), column(9), column(10)), 0, false},
		"long snakes":   {battle.Royale, nil, 25, false},
		"fixed hazards": {battle.Standard, column(0), 0, false},
		"standard":      {battle.Standard, nil, 0, false},
	} {
		g := startGame(t, c.ruleset, 11, 4, 1)
		g.Hazards = c.hazards
		g.Snakes[1].Body = append(g.Snakes[1].Body, slices.Repeat(g.Snakes[1].Body[:1], c.growth)...)
		r, _ := decide(t, Options{Nodes: 3000}, &g.State)
		if got := slices.ContainsFunc(r.moves, func(m rootMove) bool { return m.bonus > 0 }); got != c.want {
			t.Errorf("%s: a move has a bonus: %v", name, got)
		}
	}
}

func TestNoDuelGetsATree(t *testing.T) {
	for _, c := range []struct {
		ruleset battle.Ruleset
		side    int
	}{{battle.Royale, 11}, {battle.Royale, 7}, {battle.Royale, 13}, {battle.Standard, 11}, {battle.Constrictor, 11}} {
		r, nodes := decide(t, Options{Nodes: 3000}, &startGame(t, c.ruleset, c.side, 2, 1).State)
		if r.moves[0].value != 0 || nodes > 3000+2*mcts.MaxSnakes {
			t.Errorf("%+v: the best move has the value %v after %d nodes", c, r.moves[0].value, nodes)
		}
	}
}

func TestForcedWinInACrowdIsPlayedWithoutATree(t *testing.T) {
	// B and C both starve in three turns, and any move that survives them wins.
	s := battletest.Parse(t, battle.Standard, `
		. . . . . B <
		. . . . . . .
		> > A . . . .
		. . . . . . .
		. . . . . C <`)
	s.Snakes[1].Health, s.Snakes[2].Health = 3, 3
	const budget = 50_000
	if r, nodes := decide(t, Options{Nodes: budget}, s); r.moves[0].score != win-3 || nodes > budget/3 {
		t.Errorf("got %v after %d nodes", r.moves[0].score, nodes)
	}
}
