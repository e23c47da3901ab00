package tune

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"snakepit/battle"
	"snakepit/battle/arena"
	"snakepit/battle/engine"
	"snakepit/internal/battle/network"
)

func TestLabelsBlendSearchesWithTheResult(t *testing.T) {
	duel := func(first, second engine.Score) turn {
		return turn{views: []view{{seat: 0, score: first}, {seat: 1, score: second}}, counts: true}
	}
	// Two gloomy searches make an even chance, and a search that sees a loss is passed over.
	l := line{turns: []turn{duel(-300, -300), duel(engine.LossIn(2), 0)}, ended: true, result: chances{1, 0}}
	samples := l.samples()
	for i, want := range []float64{1, 0, lambda + (1-lambda)/2, (1 - lambda) / 2} {
		if math.Abs(float64(samples[i].Chance)-want) > 2*fade {
			t.Errorf("sample %d is labelled %v, want %v", i, samples[i].Chance, want)
		}
	}
}

func TestEveryKindHasARecipe(t *testing.T) {
	for _, kind := range network.Kinds() {
		if len(recipes[kind.String()]) == 0 {
			t.Errorf("%v has none", kind)
		}
	}
}

func TestALittleTrainingFromNothingBeatsNone(t *testing.T) {
	kind := network.Kind{Ruleset: battle.Constrictor}
	untrained := network.NewModel(1)
	c := course{stage: stage{positions: 25_000, nodes: 20, rate: 3e-3, games: roundGames}, kind: kind, host: hostHere}
	trained, err := c.run(t.Context(), untrained, func([]byte) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	m := arena.Match{Rules: battle.Rules{Ruleset: kind.Ruleset}, Width: 11, Height: 11, Games: 40}
	for _, model := range []*network.Model{trained, untrained} {
		weights, _ := engine.NewWeights(model.Encode(kind.String()))
		m.Players = append(m.Players, arena.Player{Bot: engine.New(engine.Options{Nodes: 20, Weights: weights})})
	}
	if standings, err := arena.Run(t.Context(), m, nil); err != nil || standings.Report().Bots[0].Score < 0.7 {
		t.Errorf("got %+v, %v", standings.Report().Bots[0].Rating, err)
	}
}

func TestTrainingGoesOnFromACheckpoint(t *testing.T) {
	kind, o := network.Kind{Ruleset: battle.Constrictor}, Options{Effort: 1, Seed: 2}
	var saved []byte
	errStop := errors.New("stop")
	_, _, err := o.Train(t.Context(), kind, nil, func(c *Checkpoint) error {
		if saved, _ = json.Marshal(c); c.Progress().Positions > o.Planned(kind)*2/3 {
			return errStop
		}
		return nil
	})
	from, readErr := o.ReadCheckpoint(saved, kind)
	if !errors.Is(err, errStop) || readErr != nil {
		t.Fatal(err, readErr)
	}
	rounds := 0
	file, done, err := o.Train(t.Context(), kind, from, func(*Checkpoint) error { rounds++; return nil })
	if err != nil || len(file) == 0 || done.Games != from.Within.Games+rounds*roundGames || done.Positions < o.Planned(kind) {
		t.Errorf("%+v after %d more rounds, %v", done, rounds, err)
	}
	for want, data := range map[string][]byte{
		"--seed 7":  bytes.Replace(saved, []byte(`"seed":"2"`), []byte(`"seed":"7"`), 1),
		"damaged":   bytes.Replace(saved, []byte(`"stage":0`), []byte(`"stage":9`), 1),
		"malformed": saved[:100], "newer": []byte(`{"version":2}`),
	} {
		if _, err := o.ReadCheckpoint(data, kind); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
