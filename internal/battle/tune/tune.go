// Package tune trains the engine's networks by self-play. The same options give the same
// networks, on any number of threads.
package tune

import (
	"context"
	"slices"

	"snakepit/battle"
	"snakepit/internal/battle/network"
)

// recipes are the stages of each kind at full effort. Shallow searches teach the basics cheaply.
var recipes = map[string][]stage{
	"standard-duel":     {{5_000_000, 150, 3e-3, roundGames}, {9_000_000, 500, 1e-3, roundGames}},
	"royale-duel":       {{4_000_000, 250, 1.5e-3, roundGames}},
	"wrapped-duel":      {{4_000_000, 250, 1.5e-3, roundGames}},
	"constrictor-duel":  {{3_000_000, 250, 1.5e-3, roundGames}},
	"standard-crowd":    {{6_000_000, 400, 1.5e-3, roundGames}},
	"royale-crowd":      {{2_000_000, 250, 1.5e-3, roundGames}},
	"wrapped-crowd":     {{2_000_000, 250, 1.5e-3, roundGames}},
	"constrictor-crowd": {{1_500_000, 250, 1.5e-3, roundGames}},
	"small-duel":        {{1_500_000, 150, 1.5e-3, roundGames}},
	"small-crowd":       {{1_000_000, 150, 1.5e-3, roundGames}},
	// These games are long, so few make a round.
	"large-duel":  {{1_200_000, 120, 1e-3, 8}},
	"large-crowd": {{800_000, 120, 1e-3, 4}},
}

// Options say how to train.
type Options struct {
	// Effort scales the number of positions, in percent.
	Effort  int
	Seed    uint64
	Threads int
	// Host, if set, has the games played elsewhere.
	Host Host
	// Trained holds the files made so far. The built-in ones stand in for the rest.
	Trained map[network.Kind][]byte
}

// Progress is where the training of one network stands.
type Progress struct {
	Games     int `json:"games"`
	Positions int `json:"positions"`
	// Error is the root of the mean squared error of the latest fit, as a chance.
	Error float64 `json:"error"`
}

func (o Options) file(kind network.Kind) []byte {
	if data, ok := o.Trained[kind]; ok {
		return data
	}
	return kind.BuiltIn()
}

// start is what a network learns on from. Only the standard duel's starts from nothing.
func (o Options) start(kind network.Kind) (*network.Model, error) {
	parent := network.Kind{Ruleset: battle.Standard, Crowd: kind.Crowd && kind != network.Kind{Crowd: true}}
	if parent == kind {
		return network.NewModel(o.Seed), nil
	}
	model, _, err := network.Decode(o.file(parent))
	return model, err
}

func (o Options) stages(kind network.Kind) []stage {
	stages := slices.Clone(recipes[kind.String()])
	for i := range stages {
		stages[i].positions = max(stages[i].positions/100*o.Effort, 1)
	}
	return stages
}

// Planned returns how many positions a kind is trained on.
func (o Options) Planned(kind network.Kind) (positions int) {
	for _, s := range o.stages(kind) {
		positions += s.positions
	}
	return positions
}

// Train returns the file of one network. It goes on from a checkpoint unless that is nil,
// and gives report a new one before each round of games.
func (o Options) Train(ctx context.Context, kind network.Kind, from *Checkpoint, report func(*Checkpoint) error) ([]byte, Progress, error) {
	model, err := o.start(kind)
	at := Checkpoint{Version: checkpointVersion, Seed: o.Seed, Effort: o.Effort}
	if from != nil {
		at = *from
		model, _, err = network.Decode(from.Weights)
	}
	for stages := o.stages(kind); err == nil && at.Stage < len(stages); at.Stage++ {
		c := course{stage: stages[at.Stage], Progress: at.Within, kind: kind, host: hostHere, threads: o.Threads}
		c.seed = o.Seed<<8 + uint64(slices.Index(network.Kinds(), kind)<<4+at.Stage)
		if o.Host != nil {
			c.host, c.threads = o.Host, 1+c.games
		}
		if kind.Crowd {
			c.others = [][]byte{o.file(network.Kind{Ruleset: kind.Ruleset, Size: kind.Size})}
		}
		model, err = c.run(ctx, model, func(file []byte) error {
			at.Within, at.Weights = c.Progress, file
			return report(&at)
		})
		at.Within = c.Progress
		at.Before, at.Within = at.Progress(), Progress{}
	}
	if err != nil {
		return nil, Progress{}, err
	}
	return model.Encode(kind.String()), at.Before, nil
}
