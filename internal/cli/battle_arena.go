package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"snakepit/battle/arena"
	"snakepit/internal/battle/bots"
	"snakepit/internal/battle/roster"
	"snakepit/internal/battle/runs"
)

func battleArena() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena BOT BOT...",
		Short: "Play many games, and say who is stronger",
		Long: `Play many games, and report wins, Elo, causes of death and response times.

BOT is a snake's URL, or one of these: ` + bots.Help + `.
Write NAME=BOT to name it in the report and the logs.

Each seed is played once for each rotation of the seats. With --out, every game is
saved as it ends, and the same command resumes the run after any interruption.`,
		Example: `  snakepit battle arena mine=http://127.0.0.1:8000 btas --games 200 --out run
  snakepit battle arena new=http://127.0.0.1:8001 old=http://127.0.0.1:8000 --sprt
  snakepit battle arena engine:nodes=2000 engine:nodes=200 btas random --format round-robin`,
		Args: takes(1, arena.MaxPlayers, fmt.Sprintf("1 to %d bots", arena.MaxPlayers)),
		RunE: f.run,
	}
	f.addTo(cmd)
	return cmd
}

func (f *arenaFlags) run(cmd *cobra.Command, args []string) error {
	limits := bots.Limits{Threads: 1, Think: f.think, Fallback: arenaThink}
	if err := errors.Join(checkLimits(limits), f.read(cmd)); err != nil {
		return err
	}
	entrants, err := roster.New(args, limits, f.wait)
	if err != nil {
		return err
	}
	defer entrants.Close()
	f.match.Players = entrants.Players
	if err := f.match.Validate(); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	if err := greet(ctx, cmd, entrants); err != nil {
		return err
	}
	view := arenaView{match: &f.match}
	if f.out != "" {
		folder, err := runs.Open(f.out, f.setup(args), warnOn(cmd))
		if err != nil {
			return err
		}
		defer folder.Close()
		folder.Looks, f.match.Store, view.path = entrants.Looks, folder, folder.Path
	}
	standings, err := f.play(ctx, cmd)
	view.Report = standings.Report()
	if printErr := f.print(cmd, &view); printErr != nil {
		return printErr
	}
	return f.conclude(standings, err)
}

func greet(ctx context.Context, cmd *cobra.Command, entrants *roster.Roster) error {
	err := entrants.Greet(ctx, warnOn(cmd))
	if ctx.Err() != nil {
		return stopped(ctx.Err())
	}
	return err
}

func (f *arenaFlags) play(ctx context.Context, cmd *cobra.Command) (*arena.Standings, error) {
	const redrawEvery = 100 * time.Millisecond
	line := newProgress(cmd.ErrOrStderr())
	defer line.clear()
	line.write(fmt.Sprintf("0/%d games", f.match.Games))
	var drawn time.Time
	return arena.Run(ctx, f.match, func(s *arena.Standings) {
		if line.visible() && time.Since(drawn) >= redrawEvery {
			drawn = time.Now()
			line.write(progressText(s.Report(), f.match.Games))
		}
	})
}

func (f *arenaFlags) print(cmd *cobra.Command, view *arenaView) error {
	if f.json {
		return printJSON(cmd, view.Report)
	}
	_, err := io.WriteString(cmd.OutOrStdout(), view.String())
	return err
}

// conclude turns the end of a run into the command's exit.
func (f *arenaFlags) conclude(standings *arena.Standings, err error) error {
	switch {
	case err != nil && f.out != "":
		return unfinished{fmt.Errorf("%w; the same command resumes the run", stopped(err))}
	case err != nil:
		return stopped(err)
	case f.sprt && standings.Verdict() != arena.Passed:
		return unfinished{fmt.Errorf("SPRT %s after %d games", standings.Verdict(), standings.Games())}
	}
	return nil
}
