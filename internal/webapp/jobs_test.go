package webapp

import (
	"slices"
	"strings"
	"testing"

	"snakepit/battle"
	"snakepit/cube"
)

func TestBadRequestsNameTheirCause(t *testing.T) {
	s := newSite(t, "")
	const match = `{"bots":["btas","btas"],"ruleset":"standard","size":11,"games":1,"think":5`
	for _, c := range [][3]string{
		{"match", `[`, "not valid"},
		{"match", match + `,"games":99999}`, "games is 99999"},
		{"match", match + `,"bots":["btas","nobody"]}`, `unknown bot "nobody"`},
		{"log", `{"log":"gone"}`, "no longer holds"},
		{"log", `{"run":"nowhere","game":1}`, "nowhere has no game 1"},
		{"standings", `{"run":"nowhere"}`, "holds no run"},
		{"review", `{"log":"example","seat":7}`, "snake is 7"},
		{"analyse", `{"width":5,"height":5,"ruleset":"standard"}`, "no snake"},
		{"analyse", `{"width":0,"ruleset":"standard","snakes":[{"body":[1]}]}`, "width is 0"},
		{"import", `{"text":"{}"}`, "board"},
		{"duel", `{"ruleset":"standard","nodes":10,"history":"zz"}`, "no game"},
		{"race", `{"agents":["beam"],"width":900,"height":4}`, "width is 900"},
		{"race", `{"agents":["nobody"],"width":4,"height":4}`, "no agent"},
		{"cover", `{"strategy":"band","width":1000,"height":1000}`, "number of cells"},
		{"cube", `{"chain":"3 3 3 3 2 2 2 3 3 2 2 3 2 3 2 3"}`, "26 blocks"},
		{"cube", `{"chain":"cubra-blue","box":[9,9,9]}`, "6"},
	} {
		if got := await[string](s.start(c[0], c[1]), "error"); !strings.Contains(got, c[2]) {
			t.Errorf("%s %s: %s", c[0], c[1], got)
		}
	}
}

func TestWorkStopsWhenItsPageCloses(t *testing.T) {
	s := newSite(t, "")
	p := s.start("match", `{"bots":["engine","engine"],"ruleset":"standard","size":11,"games":2000,"think":1000}`)
	await[string](p, "match")
	if len(s.workers) != 1 {
		t.Errorf("%d workers are busy", len(s.workers))
	}
	_ = p.CloseNow()
	if s.running.Wait(); len(s.workers) != 0 {
		t.Errorf("%d workers are still busy", len(s.workers))
	}
}

func TestAMatchIsWatchedAndKept(t *testing.T) {
	s := newSite(t, "")
	p := s.start("match", `{"bots":["btas","random"],"ruleset":"royale","size":7,"games":3,"think":5}`)
	id := await[string](p, "match")
	type turn struct {
		Position position
		Last     bool
	}
	for want, shown := 0, (turn{}); !shown.Last; want++ {
		if shown = await[turn](p, "turn"); shown.Position.Turn != want {
			t.Fatalf("turn %d came as number %d", shown.Position.Turn, want)
		}
	}
	await[any](p, "done")
	kept := await[standings](s.start("standings", `{"match":"`+id+`"}`), "standings")
	if kept.Report.Games != 3 || len(kept.Games) != 3 {
		t.Fatalf("%+v", kept)
	}
	log := await[struct{ Positions []position }](s.start("log", `{"log":"`+kept.Games[2].Log+`"}`), "log")
	if len(log.Positions) != kept.Games[2].Turns+1 {
		t.Errorf("%d positions for %d turns", len(log.Positions), kept.Games[2].Turns)
	}
}

func TestTheExampleHasATurningPoint(t *testing.T) {
	s := newSite(t, "")
	log := await[struct{ Loser int }](s.start("log", `{"log":"example"}`), "log")
	if review := await[struct{ Point *int }](s.start("review", `{"log":"example","seat":1}`), "review"); log.Loser != 1 || review.Point == nil {
		t.Errorf("snake %d lost, with the turning point %v", log.Loser, review.Point)
	}
}

func TestAnArcadeGameResumes(t *testing.T) {
	p := newSite(t, "").start("arcade", `{}`)
	p.say(`{"do":"start","level":"1","seed":"3","resume":"RRDD"}`)
	if f := await[arcadeFrame](p, "frame"); f.Frame != 20 || !f.Paused || f.Moves != "RRDD" || f.Heading != "down" {
		t.Errorf("%+v", f)
	}
	p.say(`{"do":"turn","text":"L"}`)
	if f := await[arcadeFrame](p, "frame"); f.Paused || f.TurnedAt == 0 {
		t.Errorf("%+v", f)
	}
}

func TestTerritory(t *testing.T) {
	s := &battle.State{Board: battle.Board{Width: 5, Height: 1, Snakes: []battle.Snake{
		{Body: []battle.Point{{X: 0}}}, {Body: []battle.Point{{X: 4}}},
	}}}
	if got := territory(s); !slices.Equal(got[1:4], []int{0, noOwner, 1}) {
		t.Errorf("between equals: %v", got)
	}
	s.Snakes[1].Body = append(s.Snakes[1].Body, battle.Point{X: 4})
	if got := territory(s); !slices.Equal(got[1:4], []int{0, 1, 1}) {
		t.Errorf("against a longer snake: %v", got)
	}
}

// The page swings the loose tail as one piece, so its shape must be the same after each step.
func TestEachStepTwistsTheTailWhole(t *testing.T) {
	apart := func(a, b cube.Cell) (squared int) {
		for i := range a {
			squared += (a[i] - b[i]) * (a[i] - b[i])
		}
		return squared
	}
	for _, known := range cube.KnownPuzzles()[:7] {
		fold, err := cube.Puzzle{Chain: known.Chain}.Easiest(t.Context(), cube.Options{})
		if err != nil {
			t.Fatal(err)
		}
		steps := foldSteps(fold)
		for i, step := range steps[1:] {
			end := 0
			if step.To > step.From {
				end = len(step.Pose) - 1
			}
			for block := min(step.From-1, end); block <= max(step.From-1, end); block++ {
				if before := steps[i].Pose; apart(before[block], before[end]) != apart(step.Pose[block], step.Pose[end]) {
					t.Fatalf("%s, step %d: block %d moves within the tail", known.Name, i+2, block+1)
				}
			}
		}
		if !slices.Equal(steps[len(steps)-1].Pose, fold.Solution) {
			t.Errorf("%s does not end as its solution", known.Name)
		}
	}
}
