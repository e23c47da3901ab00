// Package train makes weights for package engine by self-play. There is one network for
// each kind of game, and a folder holds one file for each. The same options give the same
// networks, on any number of threads. docs/training.md explains the method.
package train

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"snakepit/battle"
	"snakepit/battle/internal/nn"
	"snakepit/internal/common/store"
)

// Kinds lists the kinds of game, in the order in which to train them: a network starts
// from one that comes before it.
func Kinds() []string { return nn.KindNames() }

// KindsFor returns the kinds whose files change the engine's play in a position. The one that
// matters most is first.
func KindsFor(s *battle.State) []string {
	kind := nn.KindOf(s)
	return slices.Compact([]string{kind.String(), kind.StandIn().String()})
}

// KindOfWeights returns the kind that a file of weights is for.
func KindOfWeights(file []byte) (string, error) {
	_, kind, err := nn.Decode(file)
	return kind, err
}

// Options say how to train.
type Options struct {
	// Effort scales the number of positions, in percent. The default is 100.
	Effort int
	// Seed picks the games and the first weights.
	Seed uint64
	// Threads is the number of games at once. The default is one for each core.
	Threads int
	// Host, if set, has the games played elsewhere.
	Host Host
	// Games, if set, is a folder that keeps the games. Those that it already holds are not
	// played again, so a network with other inputs or layers can learn from them quickly.
	Games string
}

// Progress is where the training of one network stands.
type Progress struct {
	Games     int `json:"games"`
	Positions int `json:"positions"`
	// Error is the root of the mean squared error of the latest fit, as a chance.
	Error float64 `json:"error"`
	// PolicyLoss is the cross-entropy of the policy in that fit, for the kinds that have one.
	PolicyLoss float64 `json:"policy_loss,omitempty"`
}

// A Training makes the network of one kind in a folder.
type Training struct {
	options Options
	dir     string
	kind    nn.Kind
	files   map[nn.Kind][]byte // the networks that the folder holds
	at      checkpoint         // without weights until the first round
}

// Open reads what a folder already holds, and makes the folder if it is missing. The
// networks that are there stand in for the built-in ones. An interrupted training of the
// kind goes on, and needs the effort and seed that it began with.
//
// Only one training of a kind may use a folder at a time.
func Open(dir, kind string, o Options) (*Training, error) {
	if o.Effort < 0 || o.Threads < 0 {
		return nil, fmt.Errorf("the effort is %d and the threads are %d: neither may be negative", o.Effort, o.Threads)
	}
	o.Effort = cmp.Or(o.Effort, 100)
	parsed, err := nn.ParseKind(kind)
	if err != nil {
		return nil, err
	}
	files, err := nn.ReadFolder(dir)
	if err != nil {
		return nil, err
	}
	t := &Training{options: o, dir: dir, kind: parsed, files: files}
	t.at = checkpoint{Version: checkpointVersion, Seed: o.Seed, Effort: o.Effort}
	if !t.Done() {
		err = cmp.Or(os.MkdirAll(dir, 0o755), nn.ReadFile(t.checkpointPath(), 2*nn.MaxFileBytes, t.resume))
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// Path is that of the finished network's file.
func (t *Training) Path() string { return filepath.Join(t.dir, t.kind.FileName()) }

// Done reports whether that file exists. It is never replaced.
func (t *Training) Done() bool { return t.files[t.kind] != nil }

// Planned returns how many positions the network is trained on.
func (t *Training) Planned() (positions int) {
	for _, s := range stagesFor(t.kind, t.options.Effort) {
		positions += s.positions
	}
	return positions
}

// Run trains the network and writes its file, unless that is done. Before each round of
// games it saves a checkpoint, and calls progress if that is not nil.
func (t *Training) Run(ctx context.Context, progress func(Progress)) (Progress, error) {
	if t.Done() {
		return Progress{}, nil
	}
	model, err := t.startModel()
	if err != nil {
		return Progress{}, err
	}
	at := t.at
	for stages := stagesFor(t.kind, t.options.Effort); at.Stage < len(stages); at.Stage++ {
		run := t.newStageRun(stages[at.Stage], at)
		model, err = run.run(ctx, model, func(file []byte) error {
			at.Within, at.Weights = run.Progress, file
			t.at = at
			if progress != nil {
				progress(at.total())
			}
			return store.WriteFile(t.checkpointPath(), func(w io.Writer) error { return json.NewEncoder(w).Encode(at) })
		})
		if err != nil {
			return Progress{}, err
		}
		at.Within = run.Progress
		at.Before, at.Within = at.total(), Progress{}
	}
	file := model.Encode(t.kind.String())
	if err := store.WriteBytes(t.Path(), file); err != nil {
		return Progress{}, err
	}
	t.files[t.kind] = file
	return at.Before, os.Remove(t.checkpointPath())
}

// file returns the folder's weights for a kind, or else the built-in ones.
func (t *Training) file(kind nn.Kind) []byte {
	if data, ok := t.files[kind]; ok {
		return data
	}
	return kind.BuiltIn()
}

func (t *Training) startModel() (*nn.Model, error) {
	file, parent := []byte(t.at.Weights), parentOf(t.kind)
	if file == nil && parent == t.kind {
		return nn.NewModel(t.options.Seed), nil
	}
	if file == nil {
		file = t.file(parent)
	}
	model, _, err := nn.Decode(file)
	if err != nil {
		return nil, err
	}
	return model.AdaptedTo(t.kind, t.options.Seed), nil
}

func (t *Training) newStageRun(s stage, at checkpoint) *stageRun {
	run := &stageRun{stage: s, Progress: at.Within, kind: t.kind, startRound: playHere, archive: archive(t.options.Games), threads: t.options.Threads}
	run.seed = t.options.Seed<<8 + uint64(slices.Index(nn.Kinds(), t.kind)<<4+at.Stage)
	if t.options.Host != nil {
		run.startRound, run.threads = t.options.Host.startRound, 1+s.games
	}
	if t.kind.Crowd {
		run.others = [][]byte{t.file(t.kind.Duel())}
	}
	if t.kind.Tree {
		run.others = append(run.others, t.file(t.kind.Paranoid()))
	}
	return run
}
