package train

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakepit/battle"
	"snakepit/battle/arena"
	"snakepit/battle/engine"
	"snakepit/battle/internal/nn"
)

func TestLabelsBlendSearchesWithTheResult(t *testing.T) {
	const lambda = 0.75
	snakes, labels := []battle.Snake{{ID: "0"}, {ID: "2"}}, resultOf([]battle.Snake{{ID: "0"}}, nil)
	// A search that sees a loss is passed over.
	for i, want := range []float64{1, lambda + (1-lambda)/2} {
		labels.stepBack(&turn{Chances: chances{0.5, 0, 0.5}, Unsure: i == 0}, snakes, lambda)
		if math.Abs(float64(labels[0])-want) > 2*discount || math.Abs(float64(labels[0]+labels[2])-1) > 1e-6 {
			t.Errorf("%d turns before the end, the labels are %v, want %v", i+1, labels, want)
		}
	}
	if got := resultOf(nil, snakes); got != (chances{0.5, 0, 0.5}) {
		t.Errorf("a draw gives %v", got)
	}
}

func TestLabelsLookFurtherOnAnEmptierBoard(t *testing.T) {
	h := horizon{lambda: 0.8, crowded: 0.6, floor: 0.1}
	for segments, want := range map[int]float64{3: 0.98, 30: 0.95, 60: 0.8, 90: 0.8} {
		s := &battle.State{Board: battle.Board{Width: 10, Height: 10, Snakes: []battle.Snake{{Body: make([]battle.Point, segments)}}}}
		if got := h.lambdaAt(s); math.Abs(float64(got)-want) > 1e-6 || (horizon{lambda: 0.8}).lambdaAt(s) != 0.8 {
			t.Errorf("%d segments give %v, want %v", segments, got, want)
		}
	}
}

func TestPolicyLabelsFollowTheValues(t *testing.T) {
	shares := sharesOf([]battle.Move{battle.Right, battle.Up, battle.Left}, &[4]float32{battle.Up: 0.3, battle.Left: 0.29, battle.Right: 0.1})
	if shares[0] > 1e-3 || shares[1] < 2*shares[2] || shares[2] < 0.1 || math.Abs(float64(shares[1]+shares[2])-1) > 1e-3 {
		t.Errorf("got %v", shares)
	}
}

func TestEveryKindsGamesPlayAgainFromTheirRecords(t *testing.T) {
	player, _ := NewPlayer()
	for _, kind := range nn.Kinds() {
		if kind.Size == nn.Large {
			continue // its games are long
		}
		spec := gameSpec{Kind: kind, Nodes: 20, Seed: 1, Number: strangerEvery}
		r, err := player.play(t.Context(), spec)
		stored, bad := decodeRecord(encode(r))
		if err != nil || bad != nil {
			t.Fatal(kind, err, bad)
		}
		l, err := lessonsOf(spec, stored, horizon{lambda: 0.9})
		if err != nil || l.seats < 2*len(r.Episodes[0].Turns)-2*maxRandomTurns || (len(l.moves) > 0) != kind.Tree {
			t.Errorf("%v: %d turns gave %d seats and %d choices, %v", kind, len(r.Episodes[0].Turns), l.seats, len(l.moves), err)
		}
	}
}

func TestKeptGamesTeachTheSameNetworkWithoutPlay(t *testing.T) {
	kind, games := nn.Kind{Ruleset: battle.Constrictor, Crowd: true, Tree: true}, t.TempDir()
	start, startRound := nn.NewModel(1).AdaptedTo(kind, 1), playHere
	train := func() ([]byte, error) {
		run := stageRun{stage: reviving(plain(5000, 100, 1e-3, 0.8, 16)), kind: kind, startRound: startRound, archive: archive(games)}
		model, err := run.run(t.Context(), start, func([]byte) error { return nil })
		if err != nil {
			return nil, err
		}
		return model.Encode(kind.String()), nil
	}
	played, err := train()
	startRound = func([][]byte) (playFunc, error) { return nil, errors.New("asked to play") }
	if again, bad := train(); err != nil || bad != nil || !bytes.Equal(played, again) || bytes.Equal(played, start.Encode(kind.String())) {
		t.Fatalf("the networks differ, or learnt nothing: %v, %v", err, bad)
	}
	rounds, _ := filepath.Glob(filepath.Join(games, kind.String(), "*.gob"))
	for want, data := range map[string][]byte{"damaged: delete it": []byte("x"), "newer": encode(savedRound{Version: archiveVersion + 1})} {
		if err := os.WriteFile(rounds[0], data, 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := train(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), rounds[0]) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRecord(f *testing.F) {
	player, _ := NewPlayer()
	spec := gameSpec{Kind: nn.Kind{Ruleset: battle.Constrictor, Crowd: true, Tree: true}, Nodes: 20}
	r, err := player.play(f.Context(), spec)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(encode(r))
	f.Add(encode(record{[]episode{{Turns: make([]turn, 20)}, {From: 19}}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := decodeRecord(data); err == nil {
			if _, err := lessonsOf(spec, r, horizon{lambda: 0.9}); err != nil && !errors.Is(err, errDamaged) {
				t.Error(err)
			}
		}
	})
}

func TestEveryKindHasARecipe(t *testing.T) {
	for _, kind := range nn.Kinds() {
		if len(recipes[kind.String()]) == 0 {
			t.Errorf("%v has none", kind)
		}
	}
}

func TestALittleTrainingFromNothingBeatsNone(t *testing.T) {
	kind := nn.Kind{Ruleset: battle.Constrictor}
	untrained := nn.NewModel(3)
	c := stageRun{stage: plain(25_000, 20, 3e-3, 0.75, roundGames), kind: kind, startRound: playHere}
	trained, err := c.run(t.Context(), untrained, func([]byte) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	m := arena.Match{Rules: battle.Rules{Ruleset: kind.Ruleset}, Width: 11, Height: 11, Games: 40}
	for _, model := range []*nn.Model{trained, untrained} {
		weights, _ := engine.NewWeights(model.Encode(kind.String()))
		m.Players = append(m.Players, arena.Player{Bot: engine.New(engine.Options{Nodes: 20, Weights: weights})})
	}
	if standings, err := arena.Run(t.Context(), m, nil); err != nil || standings.Report().Bots[0].Score < 0.7 {
		t.Errorf("got %+v, %v", standings.Report().Bots[0].Rating, err)
	}
}

func open(t *testing.T, dir, kind string, o Options) *Training {
	t.Helper()
	training, err := Open(dir, kind, o)
	if err != nil {
		t.Fatal(err)
	}
	return training
}

func TestTrainingGoesOnFromACheckpoint(t *testing.T) {
	const kind = "constrictor-duel"
	dir, o := t.TempDir(), Options{Effort: 1, Seed: 2}
	first := open(t, dir, kind, o)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var reached Progress
	_, err := first.Run(ctx, func(p Progress) {
		reached = p
		if p.Positions > first.Planned()*2/3 {
			interrupt()
		}
	})
	if !errors.Is(err, context.Canceled) || first.Done() {
		t.Fatalf("got %v, and done is %v", err, first.Done())
	}
	rounds := 0
	done, err := open(t, dir, kind, o).Run(t.Context(), func(Progress) { rounds++ })
	if err != nil || done.Games != reached.Games+rounds*roundGames || done.Positions < first.Planned() {
		t.Errorf("%+v after %d more rounds, %v", done, rounds, err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || !open(t, dir, kind, Options{}).Done() {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestCheckpointOfVersion1(t *testing.T) {
	kind := nn.Kind{Ruleset: battle.Constrictor}
	saved := `{"version":1,"seed":"2","effort":1,"stage":0,"before":{"games":0,"positions":0,"error":0},` +
		`"within":{"games":64,"positions":9000,"error":0.25},"weights":` + string(kind.BuiltIn()) + "}"
	read := func(data string) (*Training, error) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "constrictor-duel.unfinished.json"), []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
		return Open(dir, kind.String(), Options{Effort: 1, Seed: 2})
	}
	if training, err := read(saved); err != nil || training.at.total() != (Progress{Games: 64, Positions: 9000, Error: 0.25}) {
		t.Errorf("got %v", err)
	}
	for want, data := range map[string]string{
		"--seed 7":  strings.Replace(saved, `"seed":"2"`, `"seed":"7"`, 1),
		"damaged":   strings.Replace(saved, `"stage":0`, `"stage":9`, 1),
		"malformed": saved[:100], "newer": `{"version":2}`,
	} {
		if _, err := read(data); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "unfinished.json") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBadInputIsAnError(t *testing.T) {
	if _, err := Open(t.TempDir(), "chess", Options{}); err == nil || !strings.Contains(err.Error(), "standard-duel") {
		t.Errorf("an unknown kind gave %v", err)
	}
	if _, err := Open(t.TempDir(), "standard-duel", Options{Effort: -1}); err == nil {
		t.Error("a negative effort was accepted")
	}
	for _, game := range []string{"", "{}", `{"Nodes":5,"Kind":{"Size":9}}`} {
		if _, err := new(Player).Play(t.Context(), []byte(game)); err == nil {
			t.Errorf("%q was played", game)
		}
	}
}
