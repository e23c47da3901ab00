package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"snakepit/arcade"
	"snakepit/arcade/bot"
	"snakepit/blind"
	"snakepit/cube"
	"snakepit/perfect/agent"
)

func namesOf[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}

// addCompletions gives the shell the names that flags and arguments take, by part.
func addCompletions(root *cobra.Command) {
	battleBots := []string{"engine", "btas", "random"}
	agents := namesOf(agent.BuiltIn(), func(a agent.Named) string { return a.Name })
	puzzles := namesOf(cube.KnownPuzzles(), func(k cube.Known) string { return k.Name })
	choices := map[string][]string{
		"battle --bot": battleBots, "battle --kind": kindNames(), "battle --format": {"ffa", "round-robin", "gauntlet"},
		"battle --ruleset": {"standard", "solo", "royale", "constrictor", "wrapped", "wrapped_constrictor"},
		"battle --map":     {"standard", "empty", "royale", "snail_mode"},
		"battle arena":     battleBots, "cube solve": puzzles, "cube count": puzzles,
		"cube --notation": namesOf(cube.Notations(), func(n cube.Notation) string { return string(n) }),
		"perfect --agent": agents, "perfect --tail": {"strict", "lenient"},
		"arcade --bot": bot.Names(), "arcade --sight": {"player", "full"},
		"arcade --mix":     namesOf(arcade.AllMechanics.List(), arcade.Mechanics.String),
		"blind --strategy": namesOf(blind.Strategies(), func(n blind.Named) string { return n.Name }),
	}
	for _, part := range root.Commands() {
		for _, cmd := range part.Commands() {
			if names := choices[part.Name()+" "+cmd.Name()]; names != nil {
				cmd.ValidArgsFunction = cobra.FixedCompletions(names, cobra.ShellCompDirectiveDefault)
			}
			cmd.Flags().VisitAll(func(flag *pflag.Flag) {
				if names := choices[part.Name()+" --"+flag.Name]; names != nil {
					_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
				}
			})
		}
	}
}
