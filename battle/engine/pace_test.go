package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"snakepit/battle"
	"snakepit/battle/battletest"
)

// clocked returns a context whose deadlines no test lives to see, unless early is in the past.
func clocked(t *testing.T, early time.Duration) (context.Context, *battle.Clock) {
	t.Helper()
	clock := &battle.Clock{Early: time.Now().Add(early)}
	ctx, cancel := context.WithTimeout(battle.WithClock(t.Context(), clock), 2*time.Hour)
	t.Cleanup(cancel)
	return ctx, clock
}

// pacedSearch searches as over a network, but stops by nodes.
func pacedSearch(t *testing.T, s *battle.State) (*job, *root) {
	t.Helper()
	ctx, _ := clocked(t, time.Hour)
	j := New(Options{Threads: 1}).newJob(ctx, s, 0, playStyle)
	defer j.recycle()
	j.maxNodes = 20_000
	w := newWorker(j, 0)
	defer w.recycle()
	return j, w.decide()
}

func TestASearchGoesOnOnlyIfTheRepeatIsTolerable(t *testing.T) {
	const rivals = "\n. . . . . . .\n. . . . . . .\n. . . . B < <"
	for name, c := range map[string]struct {
		drawing string
		patient bool
	}{
		"food ahead":       {". . . . . . .\n> > A * . . .\n. . . . . . .\n. . . . . . ." + rivals, true},
		"a wall ahead":     {". . . . . . .\n. . . . > > A\n. . . . . . .\n. . . . . . ." + rivals, false},
		"a longer head":    {". . . . . . .\n> > A . B < <\n. . . . . . ^\n. . . . . . .\n. . . . . . .", false},
		"a dead end ahead": {"> > A . v < <\n. . . v < . ^\n. . . > > B .\n. . . . . . .", false},
		"a head in a crowd": {
			". . . . . . .\n> > A . B < <\n. . . . . . ^\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . C < <", false,
		},
		"food in a crowd": {". . . . . . .\n> > A * . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n> > C . B < <", true},
	} {
		j, r := pacedSearch(t, battletest.Parse(t, battle.Standard, c.drawing))
		offered, _ := j.pace.clock.Offered()
		if j.pace.cutsShort(j.pace.early.Add(1)) == c.patient || j.pace.cutsShort(j.pace.early) || r.find(offered.Move) < 0 || offered.Depth == 0 {
			t.Errorf("%s: patient is %v, and it offered %v of %+v", name, j.pace.patient.Load(), offered, r.moves[0].move)
		}
	}
}

func TestASearchThatStartsAfterTheEarlyDeadlineStillHasAMove(t *testing.T) {
	for snakes := 2; snakes <= 4; snakes++ {
		g, _ := battle.NewGame(battle.Rules{}, 11, 11, []string{"A", "B", "C", "D"}[:snakes], 1)
		ctx, clock := clocked(t, -time.Second)
		choice, err := New(Options{}).Move(ctx, &g.State, 0)
		if offered, _ := clock.Offered(); err != nil || choice.Depth < 1 || offered.Depth < 1 || choice.Nodes > 10*pauseNodes {
			t.Errorf("%d snakes: got %+v and %v, after an offer of %+v", snakes, choice, err, offered)
		}
	}
}

func TestAClockChangesNoRepeatableSearch(t *testing.T) {
	e := New(Options{Nodes: 3000})
	for snakes := 2; snakes <= 4; snakes++ {
		g, _ := battle.NewGame(battle.Rules{}, 7, 7, []string{"A", "B", "C", "D"}[:snakes], 1)
		for !g.Over() && g.Turn < 15 {
			moves := make([]battle.Move, len(g.Snakes))
			for i := range moves {
				ctx, _ := clocked(t, -time.Second)
				plain, _ := e.Move(t.Context(), &g.State, i)
				if timed, _ := e.Move(ctx, &g.State, i); timed != plain {
					t.Fatalf("got %+v with a clock, and %+v without, in\n%v", timed, plain, &g.Board)
				}
				moves[i] = plain.Move
			}
			g.Play(moves)
		}
	}
}

func TestSurvivesRepeat(t *testing.T) {
	const drawing = `
		> > A . v .
		. . . . v .
		B < < < < .`
	for ruleset, want := range map[battle.Ruleset]bool{battle.Standard: true, battle.Constrictor: false} {
		s := battletest.Parse(t, ruleset, drawing)
		s.Snakes[1].Body = append(s.Snakes[1].Body, s.Snakes[1].Tail()) // as after food, and always in constrictor
		if down, right := survivesRepeat(s, 0, battle.Down), survivesRepeat(s, 0, battle.Right); down || right != want {
			t.Errorf("%v: into a body it is %v, and into a tail %v", ruleset, down, right)
		}
	}
}

func TestTheBonusNeverDecidesAForcedResult(t *testing.T) {
	p := &pace{favoured: [4]bool{battle.Up: true}}
	for _, c := range []struct {
		leader      rootMove
		challenger  battle.Move
		scoreToBeat Score
	}{
		{rootMove{move: battle.Down, score: 50}, battle.Up, 50 - scoreBonus},
		{rootMove{move: battle.Up, score: 50}, battle.Down, 50 + scoreBonus},
		{rootMove{move: battle.Down, score: 50}, battle.Left, 50},
		{rootMove{move: battle.Down, score: win - 5}, battle.Up, win - 5},
		{rootMove{move: battle.Down, score: LossIn(9)}, battle.Up, LossIn(9)},
		{rootMove{move: battle.Down, score: -maxEstimate}, battle.Up, -maxEstimate},
		{rootMove{move: battle.Up, score: maxEstimate}, battle.Down, maxEstimate},
	} {
		if got := p.scoreToBeat(&c.leader, c.challenger); got != c.scoreToBeat {
			t.Errorf("%v against %v at %v: got %v", c.challenger, c.leader.move, c.leader.score, got)
		}
	}
}

func TestScoreOfInvertsChance(t *testing.T) {
	for s := Score(-3000); s <= 3000; s += 250 {
		if got := scoreOf(s.Chance()); math.Abs(float64(got-s)) > 1 {
			t.Errorf("%v came back as %v", s, got)
		}
	}
}

func TestABurstOfSearchesKeepsToTheMemory(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 10 {
		g, _ := battle.NewGame(battle.Rules{}, 11, 11, []string{"A", "B", "C", "D"}[:2+rng.IntN(3)], 1)
		e, total := New(Options{}), int64(0)
		e.memory = 1<<20 + rng.Int64N(32<<20)
		ctx, _ := clocked(t, time.Hour)
		for range burst {
			e.cores.searches.Add(1)
			j := e.newJob(ctx, &g.State, 0, playStyle)
			total += j.table.bytes() + j.memory
			j.table.recycle()
		}
		if total > e.memory || total < e.memory-burst {
			t.Errorf("five searches may take %d bytes of %d", total, e.memory)
		}
	}
}
