package review

import (
	"math"
	"strings"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/engine"
	"snakepit/internal/battle/review/reviewtest"
)

func TestLogistic(t *testing.T) {
	l := Logistic{Slope: 2, Lead: math.Log(2), Offset: math.Log(3)}
	// Odds of 1/3 become 1/9, times 4 for the lead and 3 for the offset.
	for chance, want := range map[float64]float64{0: 0, 0.25: 4.0 / 7, 1: 1} {
		if got := l.Apply(chance, 2); math.Abs(got-want) > 1e-12 {
			t.Errorf("%v gives %v, want %v", chance, got, want)
		}
	}
}

func TestEveryMapKeepsTheOrderOfMoves(t *testing.T) {
	for _, c := range []Calibration{standardCalibration, royaleCalibration, constrictorCalibration} {
		for _, l := range []Logistic{c.Paranoid, c.Tree} {
			for percent := range 100 {
				if lower := float64(percent) / 100; l.Apply(lower, 0) >= l.Apply(lower+0.01, 0) {
					t.Errorf("%+v does not rise after %d%%", l, percent)
				}
			}
		}
	}
}

func TestEvennessMovesOnlyChancesNearAHalf(t *testing.T) {
	l := Logistic{Slope: 1, Even: -math.Log(2)}
	for chance, want := range map[float64]float64{0.25: 0.25, 0.5: 1.0 / 3, 0.75: 0.75} {
		if got := l.Apply(chance, 0); math.Abs(got-want) > 1e-12 {
			t.Errorf("%v gives %v, want %v", chance, got, want)
		}
	}
}

func TestTheMapServesOnlyTheNetworksThatItWasFittedTo(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, "> > > > > > A . B"+strings.Repeat("\n. . . . . . . . .", 8))
	if a, b := CappedLead(s, "A"), CappedLead(s, "B"); a != 4 || b != -4 || calibrationFor(s) != standardCalibration {
		t.Errorf("a lead of 6 gives %v and %v, with %+v", a, b, calibrationFor(s))
	}
	for _, rules := range []battle.Rules{{Ruleset: battle.Royale}, {Map: battle.RoyaleMap}} {
		royale := s.Clone()
		royale.Rules, royale.Hazards = rules, []battle.Point{{}}
		royale.Settings = battle.DefaultSettings()
		if got := calibrationFor(royale); got != royaleCalibration || got == uncalibrated {
			t.Errorf("%+v has %+v", rules, got)
		}
	}
	constrictor := s.Clone()
	constrictor.Ruleset = battle.Constrictor
	if got := calibrationFor(constrictor); got != constrictorCalibration || got == uncalibrated {
		t.Errorf("constrictor has %+v", got)
	}
	for name, change := range map[string]func(*battle.State){
		"wrapped constrictor": func(s *battle.State) { s.Ruleset = battle.WrappedConstrictor },
		"harmless":            func(s *battle.State) { s.Ruleset, s.HazardDamage = battle.Royale, 0 },
		"deadly":              func(s *battle.State) { s.Ruleset, s.HazardDamage = battle.Royale, battle.MaxHealth },
		"wrapped":             func(s *battle.State) { s.Ruleset, s.Map = battle.Wrapped, battle.RoyaleMap },
		"snail":               func(s *battle.State) { s.Map = battle.SnailMap },
		"hazards":             func(s *battle.State) { s.Hazards = []battle.Point{{}} },
		"small":               func(s *battle.State) { s.Width = 8 },
		"large":               func(s *battle.State) { s.Width, s.Height = 19, 19 },
	} {
		other := s.Clone()
		change(other)
		if got := calibrationFor(other).Paranoid.Apply(0.3, 4); math.Abs(got-0.3) > 1e-12 {
			t.Errorf("%s: 0.3 became %v", name, got)
		}
	}
}

func TestLosingADrawnConstrictorDuelCostsEnoughToBeAMistake(t *testing.T) {
	const engineDraw = 0.27
	if draw, duel := constrictorCalibration.Paranoid.Apply(engineDraw, 0), (Judgement{snakes: 2}); draw < duel.minCost() {
		t.Errorf("a draw is worth %v", draw)
	}
}

func mustJudge(t *testing.T, script reviewtest.Script, turn int, change func(*Judge)) Judgement {
	t.Helper()
	game := script.Game(t)
	judge := NewJudge(game, 2000)
	change(judge)
	j, err := judge.Position(t.Context(), game.Turns[turn].State, "A", 1)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func TestEachSearchHasItsOwnMap(t *testing.T) {
	constants := func(j *Judge) {
		j.Calibration = Calibration{Paranoid: Logistic{Offset: math.Log(3)}, Tree: Logistic{Offset: -math.Log(4)}}
	}
	for _, c := range []struct {
		script reviewtest.Script
		want   float64
	}{
		{reviewtest.Script{Drawing: reviewtest.Open, Moves: []string{"R", "R"}}, 0.75},
		{reviewtest.Script{Drawing: "> > C . . . .\n. . . . . . .\n" + reviewtest.Open[1:], Moves: []string{"R", "R", "R"}}, 0.2},
		{reviewtest.Script{Drawing: ". . . .\n> > A .", Moves: []string{"R"}}, 1}, // alone, it only has to live
	} {
		if j := mustJudge(t, c.script, 0, constants); math.Abs(j.Chance()-c.want) > 1e-12 || j.Chances[battle.Left] != 0 {
			t.Errorf("got %v, want %v at best", j.Chances, c.want)
		}
	}
}

func TestAGuessKeepsAPartOfTheChance(t *testing.T) {
	j := mustJudge(t, lostGuess, 1, func(j *Judge) { j.Calibration.Paranoid = Logistic{} }) // every estimate is 50%
	if odds := j.Best().Odds; !j.Gamble || odds < 0.3 || math.Abs(j.Chance()-odds/2) > 1e-12 {
		t.Errorf("odds of %v give the chances %v", odds, j.Chances)
	}
}

func TestOnlyANearLossCountsInACrowd(t *testing.T) {
	best := engine.MoveChance{Chance: 0.3, Mean: 0.3}
	for _, c := range []struct {
		move engine.MoveChance
		want float64
	}{
		{engine.MoveChance{Chance: 0.1, Mean: 0.2, Score: engine.LossIn(3)}, 0.1},
		{engine.MoveChance{Chance: 0.1, Mean: 0.2, Score: engine.LossIn(4)}, 0.2},
		{engine.MoveChance{Chance: 0.2, Mean: 0.4, Score: engine.LossIn(9)}, 0.3},
	} {
		if got := treeChance(c.move, best); got != c.want {
			t.Errorf("%+v gives %v", c.move, got)
		}
	}
	if best := (engine.MoveChance{Chance: 0.15, Mean: 0.3, Score: engine.LossIn(11)}); treeChance(best, best) != 0.3 {
		t.Error("a distant loss counts against the best move")
	}
	near := engine.MoveChance{Chance: 0.12, Mean: 0.24, Score: engine.LossIn(2)}
	distant := engine.MoveChance{Chance: 0.11, Mean: 0.22, Score: engine.LossIn(13)}
	if got := treeChance(distant, near); got != 0.22 {
		t.Errorf("a distant loss gives %v when the engine prefers a near one", got)
	}
}

func TestTheLeadEntersADuelsChance(t *testing.T) {
	longer := reviewtest.Script{Drawing: "> > > A . . . . ." + strings.Repeat("\n. . . . . . . . .", 7) + "\n. > B . . . . . .", Moves: []string{"R", "R"}}
	if j := mustJudge(t, longer, 0, func(j *Judge) { j.Calibration.Paranoid = Logistic{Lead: 1} }); math.Abs(j.Chance()-1/(1+math.Exp(-2))) > 1e-9 {
		t.Errorf("got %v", j.Chances)
	}
}
