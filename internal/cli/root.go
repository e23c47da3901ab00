// Package cli is the command line, with one file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"snakepit/internal/text"
)

// Exit codes.
const (
	exitOK       = 0
	exitNo       = 1 // the input was fine, but the answer is "no" or was not reached
	exitBadInput = 2
)

// unfinished marks an error that is not the fault of the input.
type unfinished struct{ error }

func (u unfinished) Unwrap() error { return u.error }

// detailed is an error with more lines to print below it.
type detailed struct {
	error
	lines []string
}

// stopped wraps what ended work that had begun, with plain words for Ctrl-C.
func stopped(err error) error {
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	return unfinished{err}
}

// Main runs the command in os.Args and returns its exit code.
func Main() int {
	root := rootCommand()
	root.SetArgs(shieldChains(os.Args[1:]))
	err := root.Execute()
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(os.Stderr, "snakepit:", text.Plain(err.Error()))
	if more, ok := errors.AsType[detailed](err); ok {
		for _, line := range more.lines {
			fmt.Fprintln(os.Stderr, text.Plain(line))
		}
	}
	if _, ok := errors.AsType[unfinished](err); ok {
		return exitNo
	}
	return exitBadInput
}

func rootCommand() *cobra.Command {
	root := group("snakepit", "A toolkit for snake problems", "  snakepit web\n  snakepit battle serve",
		web(), version(),
		group("battle", "Play and study Battlesnake", "  snakepit battle serve\n  snakepit battle arena http://127.0.0.1:8000 btas",
			battleServe(), battleArena(), battleReview(), battleTest(), battleReplay(), battleMove(), battleStep(), battleBench(), battleTune(), battleWorker()),
		group("cube", "Solve snake cube puzzles", "  snakepit cube solve cubra-blue",
			cubeSolve(), cubeCount(), cubeList(), cubeGenerate(), cubeCensus()),
		group("perfect", "Fill the board in classic Snake", "  snakepit perfect watch\n  snakepit perfect compare --size 10x10",
			perfectRun(), perfectCompare(), perfectWatch()),
		group("arcade", "Play sixteen levels of Snake", "  snakepit arcade play\n  snakepit arcade watch dodgeball",
			arcadePlay(), arcadeWatch(), arcadeReplay(), arcadeLevels(), arcadeBench()),
		group("blind", "Cover a torus of unknown size", "  snakepit blind prove\n  snakepit blind play 20x139 --png order.png",
			blindPlay(), blindSurvey(), blindMoves(), blindProve()),
	)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = checkFlags
	root.SetFlagErrorFunc(usageError)
	addCompletions(root)
	return root
}

// group returns a command that only holds others. Left to itself, cobra would
// answer a mistyped one of them with the help and exit code 0.
func group(name, short, example string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: name, Short: short, Example: example, Args: cobra.ArbitraryArgs, SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return fmt.Errorf("unknown command %q: did you mean %s?", args[0], strings.Join(near, " or "))
			}
			return usageError(cmd, fmt.Errorf("unknown command %q", args[0]))
		},
	}
	cmd.AddCommand(commands...)
	return cmd
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
}

// takes checks the number of arguments; what says in words what is expected.
func takes(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usageError(cmd, fmt.Errorf("%s takes %s, but got %d", cmd.Name(), what, len(args)))
		}
		return nil
	}
}

// interruptible returns a context that Ctrl-C ends. Commands ask for it only
// once they have work to save; until then Ctrl-C ends the process as usual.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
}
