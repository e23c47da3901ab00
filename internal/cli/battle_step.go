package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"snakepit/battle"
	"snakepit/internal/battle/wire"
	"snakepit/internal/text"
)

func battleStep() *cobra.Command {
	var seed uint64
	cmd := &cobra.Command{
		Use:   "step [FILE]",
		Short: "Apply the rules to single turns, to check your own simulator",
		Long: `Apply the rules to single turns, read from FILE or standard input.

Each line is a JSON object with "ruleset", "settings", "turn", "before" (a board)
and "moves" (snake id to move). Each gets a line in answer at once, with "after",
"eliminated" (id to cause) and "eliminatedBy" (id to id). "after" is the board
before the map adds food or hazards.`,
		Example: "  snakepit battle step turns.jsonl\n  my-simulator | snakepit battle step",
		Args:    takes(0, 1, "at most one FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			oracle := oracle{cmd: cmd, rng: rand.New(rand.NewPCG(seed, 0))}
			return withInput(cmd, append(args, "-")[0], oracle.answerAll)
		},
	}
	cmd.Flags().Uint64Var(&seed, "seed", 1, "picks the sides on which a royale zone shrinks")
	return cmd
}

type oracle struct {
	cmd    *cobra.Command
	rng    *rand.Rand
	warned bool
}

func (o *oracle) answerAll(r io.Reader) error {
	return text.EachLine(r, wire.MaxBytes, func(number int, line []byte) error {
		outcome, err := o.answer(line)
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if err := printJSON(o.cmd, outcome); err != nil {
			return unfinished{err}
		}
		return nil
	})
}

func (o *oracle) answer(line []byte) (*wire.Outcome, error) {
	if opening := string(bytes.TrimSpace(line)); opening == "{" || opening == "[" {
		return nil, errors.New("each turn must be a whole JSON object on one line")
	}
	turn, err := wire.ParseTurn(line)
	if err != nil {
		return nil, err
	}
	if _, err := battle.ParseRuleset(turn.Ruleset); err != nil && !o.warned {
		o.warned = true
		o.cmd.PrintErrln("snakepit: playing by the standard rules for an", text.Plain(err.Error()))
	}
	return turn.Play(o.rng)
}
