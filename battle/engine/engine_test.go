package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/position"
)

func startGame(t testing.TB, ruleset battle.Ruleset, size, snakes int, seed uint64) *battle.Game {
	t.Helper()
	rules := battle.Rules{Ruleset: ruleset, Settings: battle.DefaultSettings()}
	g, err := battle.NewGame(rules, size, size, strings.Split("ABCDEFGHIJKLMNOP"[:snakes], ""), seed)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func analyze(t testing.TB, options Options, s *battle.State, you int) Analysis {
	t.Helper()
	a, err := New(options).Analyze(t.Context(), s, you)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// A tactic is a duel with the good moves of its first snake.
type tactic struct {
	Board battle.Board
	Good  []battle.Move
}

func readTactics(t testing.TB) (tactics []tactic) {
	t.Helper()
	data, err := os.ReadFile("testdata/tactics.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var next tactic
		if err := json.Unmarshal(line, &next); err != nil {
			t.Fatal(err)
		}
		next.Board.Snakes[0].ID = "first"
		tactics = append(tactics, next)
	}
	return tactics
}

// solveTactics returns how many tactics get a good move.
func solveTactics(t testing.TB, options Options) (solved, total int) {
	t.Helper()
	e, tactics := New(options), readTactics(t)
	for i, tactic := range tactics {
		choice, err := e.Move(t.Context(), &battle.State{Board: tactic.Board}, 0)
		if err == nil && slices.Contains(tactic.Good, choice.Move) {
			solved++
		} else {
			t.Logf("line %d: got %+v, %v; want one of %v", i+1, choice, err, tactic.Good)
		}
	}
	return solved, len(tactics)
}

func TestTactics(t *testing.T) {
	// Only the larger budget gets deep enough to find a far loss after the right move.
	for _, nodes := range []int64{40_000, 160_000} {
		if solved, total := solveTactics(t, Options{Nodes: nodes}); solved < total {
			t.Errorf("solved %d of %d with %d nodes", solved, total, nodes)
		}
	}
}

func BenchmarkTactics(b *testing.B) {
	for b.Loop() {
		solved, total := solveTactics(b, Options{Threads: 1, Think: 50 * time.Millisecond})
		b.ReportMetric(100*float64(solved)/float64(total), "%solved")
	}
}

func TestAnyPositionGetsASearchedSafeMoveAndALegalLine(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	for range 300 {
		s := battletest.Random(rng)
		you, before := rng.IntN(len(s.Snakes)), s.Clone()
		a := analyze(t, Options{Depth: 2}, s, you)
		if safe := s.SafeMoves(you); len(safe) > 0 && !slices.Contains(safe, a.Move) || a.Depth < 1 || !reflect.DeepEqual(s, before) {
			t.Fatalf("snake %d got %+v in\n%v", you, a, &s.Board)
		}
		for _, m := range a.Moves {
			end := replay(t, s, m.Line)
			alive := end.Index(s.Snakes[you].ID) >= 0
			if m.Line[0][s.Snakes[you].ID] != m.Move || m.Score.Lost() && alive || m.Score.Won() && (!alive || len(end.Snakes) > 1) {
				t.Fatalf("snake %d: %+v does not hold in\n%v", you, m, &s.Board)
			}
		}
	}
}

func replay(t *testing.T, s *battle.State, line []map[string]battle.Move) *battle.State {
	t.Helper()
	s = s.Clone()
	for _, turn := range line {
		if len(turn) != len(s.Snakes) {
			t.Fatalf("moves %v for\n%v", turn, &s.Board)
		}
		var moves []battle.Move
		for _, snake := range s.Snakes {
			moves = append(moves, turn[snake.ID])
		}
		s.Step(moves)
	}
	return s
}

func TestDecisions(t *testing.T) {
	for _, c := range []struct {
		name    string
		ruleset battle.Ruleset
		health  int
		damage  int
		board   string
		want    battle.Move
	}{
		{"eats before it starves", battle.Standard, 2, 0, `
			. . . . . . .
			. > > A . . .
			. . . . . . .
			. . . * . . .`, battle.Down},
		{"heals before it starves", battle.Standard, 1, -20, `
			. . . ~ . . .
			. > > A . . .
			. . . . . . .`, battle.Up},
		{"leaves a hazard", battle.Royale, 30, 14, `
			~ ~ ~ ~ ~ ~ ~
			~ > > A ~ ~ ~
			~ ~ ~ ~ ~ ~ ~
			. . . . . . .
			. . . . . . .`, battle.Down},
		{"finds food over the edge", battle.Wrapped, 2, 0, `
			. . . . . .
			. * . > > A
			. . . . . .`, battle.Right},
		{"takes the larger room", battle.Constrictor, 100, 0, `
			> > v . . . .
			. . v . . . .
			. . A . . . .`, battle.Right},
		{"shuts a snake in at the wall", battle.Standard, 100, 0, `
			. . . . . . . .
			. . . . . . . .
			> > > > > A . .
			. > > > B . . .`, battle.Down},
	} {
		s := battletest.Parse(t, c.ruleset, c.board)
		s.Snakes[0].Health, s.HazardDamage = c.health, c.damage
		if a := analyze(t, Options{Nodes: 20_000}, s, 0); a.Move != c.want {
			t.Errorf("%s: got %+v, want %v", c.name, a.Moves, c.want)
		}
	}
}

func TestGamblePrefersAGuessToALaterCertainDeath(t *testing.T) {
	// Left is a dead end. Up and right are both open to B's head.
	s := battletest.Parse(t, battle.Constrictor, `
		. . . . . . . . v
		. . . . . . . . v
		. . . . . . . . v
		. . . . . . . . v
		v < . B < < < < <
		v . A . . . . . .
		> > ^ . . . . . .`)
	s.Snakes[1].Body = append(s.Snakes[1].Body, s.Snakes[1].Tail())
	s.Snakes[0].Body = append(s.Snakes[0].Body, s.Snakes[0].Tail())
	played := map[battle.Move]int{}
	for s.Turn = 0; s.Turn < 40; s.Turn++ {
		a := analyze(t, Options{Nodes: 50_000}, s, 0)
		played[a.Move]++
		if !a.Gamble || a.Moves[0].Odds < 0.2 {
			t.Fatalf("got %+v", a)
		}
	}
	if played[battle.Left] > 0 || played[battle.Up] < 5 || played[battle.Right] < 5 {
		t.Errorf("played %v", played)
	}
}

func TestGambleWithoutAClockOrNodeLimitEnds(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, `
		. . . . . . . . .
		. . B < . . C < .
		. . . . . . . . .
		. . . . A < . . .
		. . . . . . . . .
		. . D < . . . . .`)
	s.Snakes[0].Health = 7
	w := newTestWorker(t, s, 7)
	r := w.newRoot()
	w.deepen(r, true)
	before := w.nodes
	w.playMixed(r)
	if !r.mixed || w.nodes-before > mixedNodes+pauseNodes {
		t.Errorf("gambled is %v after %d nodes", r.mixed, w.nodes-before)
	}
}

func TestEngineBeatsAShallowOneInEveryRuleset(t *testing.T) {
	bots := map[string]*Engine{"A": New(Options{Nodes: 1000}), "B": New(Options{Depth: 1})}
	// Small boards keep the games short, but constrictor there is mostly drawn.
	sizes := map[battle.Ruleset]int{battle.Standard: 7, battle.Royale: 7, battle.Wrapped: 7, battle.Constrictor: 11, battle.WrappedConstrictor: 11}
	for ruleset, size := range sizes {
		wins := map[string]int{}
		for seed := range uint64(10) {
			g := startGame(t, ruleset, size, 2, seed)
			for !g.Over() {
				first, _ := bots["A"].Move(t.Context(), &g.State, 0)
				second, _ := bots["B"].Move(t.Context(), &g.State, 1)
				g.Play([]battle.Move{first.Move, second.Move})
			}
			for _, winner := range g.Snakes {
				wins[winner.ID]++
			}
		}
		if wins["A"] <= wins["B"] {
			t.Errorf("%v: the wins are %v", ruleset, wins)
		}
	}
}

func TestSearchThatIsCutShortNeverPlaysAKnownLoss(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 0))
	for range 1500 {
		s := battletest.Random(rng)
		a := analyze(t, Options{Nodes: 1 + rng.Int64N(300)}, s, 0)
		if open := slices.IndexFunc(a.Moves, func(m MoveScore) bool { return !m.Score.Lost() }); open > 0 {
			t.Fatalf("got %+v in\n%v", a, &s.Board)
		}
	}
}

func TestForcedMoveIsPlayedAtOnce(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, `
		. . . . B <
		. . . . . .
		A < < . . .`)
	choice, err := New(Options{Nodes: 1e6}).Move(t.Context(), s, 0)
	if err != nil || choice.Move != battle.Up || choice.Depth != 1 {
		t.Errorf("got %+v, %v", choice, err)
	}
}

func TestNodeLimitedSearchesRepeatUnderLoad(t *testing.T) {
	s := &startGame(t, battle.Standard, 11, 4, 1).State
	e := New(Options{Nodes: 20_000})
	results := make([]Analysis, 12)
	var searches sync.WaitGroup
	for i := range results {
		searches.Go(func() {
			results[i], _ = e.Analyze(t.Context(), s, 0)
			results[i].Elapsed = 0
		})
	}
	searches.Wait()
	for _, a := range results {
		if a.Nodes != 20_000 || !reflect.DeepEqual(a, results[0]) {
			t.Fatalf("got %+v and %+v", a.Choice, results[0].Choice)
		}
	}
}

func TestParallelSearchesGiveBackTheirCores(t *testing.T) {
	s := &startGame(t, battle.Standard, 11, 2, 1).State
	e := New(Options{Threads: 4, Think: 30 * time.Millisecond})
	e.cores, e.options.Threads = newCores(4), 4
	for _, games := range []int{1, 2, 9} {
		var searches sync.WaitGroup
		for range games {
			searches.Go(func() {
				if choice, err := e.Move(t.Context(), s, 0); err != nil || choice.Depth < 1 {
					t.Errorf("%d games: got %+v, %v", games, choice, err)
				}
			})
		}
		searches.Wait()
		if len(e.cores.busy) != 0 || e.cores.searches.Load() != 0 {
			t.Errorf("%d games: %d cores are still held", games, len(e.cores.busy))
		}
	}
}

func TestCoresAreSharedEvenly(t *testing.T) {
	c := newCores(8)
	for searches, want := range map[int32]int{1: 8, 2: 4, 3: 2, 8: 1, 20: 1} {
		c.searches.Store(searches)
		if c.share() != want {
			t.Errorf("%d searches get %d threads each, want %d", searches, c.share(), want)
		}
	}
}

func TestEndedContextStillGetsASafeMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := battletest.Parse(t, battle.Standard, "> > A\n. . .\n. . .")
	if choice, err := New(Options{}).Move(ctx, s, 0); err != nil || choice.Move != battle.Down || choice.Nodes > pauseNodes {
		t.Errorf("got %+v, %v", choice, err)
	}
}

func TestPanicInAnyThreadGivesASafeMoveAndAnError(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, ". . . .\n> > A .")
	e := New(Options{})
	ctx, cancel := context.WithCancel(t.Context())
	j := e.newJob(ctx, s, 0, style{allMoves: true})
	j.table = nil
	a, err := j.run(2, cancel)
	if err == nil || !strings.Contains(err.Error(), "panicked") || !slices.Contains(s.SafeMoves(0), a.Move) || len(e.cores.busy) != 0 {
		t.Errorf("got %v, %v", a.Move, err)
	}
}

func TestBadInputIsAnError(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, "> A .")
	if _, err := New(Options{}).Move(t.Context(), s, 1); err == nil {
		t.Error("a missing snake got a move")
	}
	s.Width = 99
	if _, err := New(Options{}).Move(t.Context(), s, 0); err == nil {
		t.Error("an oversized board got a move")
	}
}

func TestEnemiesAreTakenToErrInALostPosition(t *testing.T) {
	// B can only go right, where one of A's three moves kills it.
	for drawing, epsilon := range map[string]float64{
		". . . . . . . . . . . . .": 0.1,
		". . . . . . . . . . > > C": 0.5,
	} {
		s := battletest.Parse(t, battle.Standard, drawing+`
			. . . . . . . . . . . . .
			. . . . . . . . . . . . .
			. . . . . . . . . . . . .
			> > > A . . . . . . . . .
			> > B . . . . . . . . . .`)
		a := analyze(t, Options{Nodes: 20_000}, s, 1)
		if odds := a.Moves[0].Odds; !a.Gamble || odds < epsilon/3 || odds > epsilon*2/3+0.01 {
			t.Errorf("%d snakes: got %+v", len(s.Snakes), a)
		}
	}
}

func TestDrawIsWorseThanAnEvenGameAndBetterThanALoss(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, "> > A . B < <")
	if a := analyze(t, Options{Depth: 2}, s, 0); a.Score.Lost() || a.Score.Chance() < 0.1 || a.Score.Chance() > 0.4 {
		t.Errorf("a forced draw scores %v", a.Score)
	}
}

func TestOddsRankEscapeThenDrawThenLaterThenSoonerLoss(t *testing.T) {
	const horizon, guesses = 5, 1
	oddsOf := func(drawing string, ours, theirs battle.Move) float64 {
		w := newTestWorker(t, battletest.Parse(t, battle.Constrictor, drawing), horizon)
		return w.odds(0, position.JointOf(us, ours)|position.JointOf(1, theirs), horizon, guesses)
	}
	escape := oddsOf(". . . . A < > B .", battle.Left, battle.Right)
	draw := oddsOf("> > A . B < <", battle.Right, battle.Left)
	later := oddsOf(". A < < > B . . . . . . .", battle.Left, battle.Right)
	sooner := oddsOf(". A < < > B . . . . . . .", battle.Up, battle.Right)
	if escape <= draw || draw <= later || later <= sooner {
		t.Errorf("the odds are %v, %v, %v and %v", escape, draw, later, sooner)
	}
}
