package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snakepit/battle/train"
	"snakepit/internal/battle/cluster"
	"snakepit/internal/common/command"
	"snakepit/internal/common/store"
)

type tuneFlags struct {
	train.Options
	out   string
	kinds []string
	json  bool
	nats  natsFlags
}

type tuned struct {
	Kind string `json:"kind"`
	File string `json:"file"`
	Kept bool   `json:"kept"` // it was there already
	train.Progress
}

func kindNames() []string { return train.Kinds() }

func kindLines() (lines string) {
	for names := range slices.Chunk(kindNames(), 4) {
		lines += "\n  " + strings.Join(names, ", ")
	}
	return lines
}

func tuneCommand() *cobra.Command {
	var f tuneFlags
	cmd := &cobra.Command{
		Use:   "tune --out DIR",
		Short: "Train the engine's evaluation by self-play",
		Long: `Train a network for each kind of game, and write it to DIR as soon as it is done.
One that is there already is kept, and the same command goes on after an interruption.
With no other flag this makes the built-in weights, which takes hours on two cores.
Play them as engine:weights=DIR.

The kinds are:` + kindLines(),
		Example: "  snakepit battle tune --out mine --kind standard-duel --effort 10\n  snakepit battle arena engine:weights=mine engine",
		Args:    command.Takes(0, 0, "no arguments"),
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	cmd.Flags().StringVar(&f.out, "out", "", "write the weights to this `DIR`")
	cmd.Flags().StringSliceVar(&f.kinds, "kind", nil, "train only these `KINDS`, between commas")
	cmd.Flags().StringVar(&f.Games, "games", "", "keep the games in this `DIR`, and learn from those that are there without playing them again")
	cmd.Flags().IntVar(&f.Effort, "effort", 100, "`PERCENT` of the usual number of positions")
	cmd.Flags().Uint64Var(&f.Seed, "seed", 1, "picks the games and the first weights")
	cmd.Flags().IntVar(&f.Threads, "threads", 0, "games at once; 0 is one for each core")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object")
	f.nats.addTo(cmd, "hand the games to workers through the NATS server at this `URL`")
	return cmd
}

func (f *tuneFlags) prepare() error {
	const maxEffort = 10_000
	if f.out == "" {
		return errors.New("name a folder for the weights with --out")
	}
	for _, name := range f.kinds {
		if !slices.Contains(kindNames(), name) {
			return fmt.Errorf("--kind is %.40q: choose among %s", name, strings.Join(kindNames(), ", "))
		}
	}
	if err := cmp.Or(command.CheckCount("--effort", f.Effort, maxEffort), command.CheckThreads(f.Threads)); err != nil {
		return err
	}
	return command.InputError(f.out, os.MkdirAll(f.out, 0o755))
}

func (f *tuneFlags) run(cmd *cobra.Command) error {
	err := f.prepare()
	if err != nil {
		return err
	}
	lock, err := store.Claim(f.out, "tune")
	if err != nil {
		return err
	}
	defer lock.Close()
	ctx, stop := command.Interruptible(cmd)
	defer stop()
	conn, err := f.nats.connect(cmd)
	if err != nil {
		return err
	} else if conn != nil {
		defer conn.Close()
		host, run, err := cluster.SelfPlay(ctx, conn, command.WarnOn(cmd))
		if err != nil {
			return err
		}
		defer run.Close()
		f.Host = host
	}
	return f.trainAll(ctx, cmd)
}

func (f *tuneFlags) trainAll(ctx context.Context, cmd *cobra.Command) (err error) {
	bar, done := command.NewProgress(cmd.ErrOrStderr()), []tuned{}
	for _, kind := range kindNames() {
		if len(f.kinds) > 0 && !slices.Contains(f.kinds, kind) {
			continue
		}
		var result tuned
		result, err = f.trainOne(ctx, kind, bar)
		if err != nil {
			break
		}
		done = append(done, result)
	}
	bar.Clear()
	if len(done) == 0 {
		return err
	}
	var words strings.Builder
	fmt.Fprintf(&words, "The weights are in %s.", f.out)
	command.Table(&words, "kind\tgames\tpositions\terror", done, func(t tuned) string {
		if t.Kept {
			return t.Kind + "\t-\t-\tkept as it was"
		}
		return fmt.Sprintf("%s\t%s\t%s\t%.4f", t.Kind, command.Grouped(int64(t.Games)), command.Grouped(int64(t.Positions)), t.Error)
	})
	return command.Finish(cmd, f.json, map[string]any{"networks": done}, words.String(), err)
}

func (f *tuneFlags) trainOne(ctx context.Context, kind string, bar *command.Progress) (tuned, error) {
	training, err := train.Open(f.out, kind, f.Options)
	if err != nil {
		return tuned{}, err
	}
	result := tuned{Kind: kind, File: training.Path(), Kept: training.Done()}
	result.Progress, err = training.Run(ctx, func(p train.Progress) {
		bar.Write(fmt.Sprintf("%s: %d%%, %s games", kind, min(100*p.Positions/training.Planned(), 100), command.Grouped(int64(p.Games))))
	})
	if err != nil {
		return result, command.Unfinished(fmt.Errorf("%w; the same command goes on from here", command.Stopped(err)))
	}
	return result, nil
}
