package engine_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"snakepit/battle"
	"snakepit/battle/engine"
)

// The signature of the tree search is a checksum of every choice in some games that use
// it. A change that only makes the engine faster or tidier keeps it. Any
// other change puts its new number here. "battle bench" has the signature of alpha-beta.
func TestTreeSignature(t *testing.T) {
	const want uint32 = 39184049
	const nodes, maxTurns = 2000, 40
	sum, e := crc32.NewIEEE(), engine.New(engine.Options{Nodes: nodes})
	for seed, c := range []struct {
		ruleset      battle.Ruleset
		side, snakes int
	}{{battle.Standard, 11, 4}, {battle.Standard, 7, 4}, {battle.Royale, 7, 3}, {battle.Wrapped, 7, 3}, {battle.Constrictor, 11, 4}, {battle.Constrictor, 7, 3}, {battle.Royale, 11, 4}} {
		rules := battle.Rules{Ruleset: c.ruleset, Settings: battle.DefaultSettings()}
		g, err := battle.NewGame(rules, c.side, c.side, []string{"A", "B", "C", "D"}[:c.snakes], uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		for len(g.Snakes) > 2 && g.Turn < maxTurns {
			moves := make([]battle.Move, len(g.Snakes))
			for i := range moves {
				choice, err := e.Move(t.Context(), &g.State, i)
				fmt.Fprintln(sum, choice.Move, choice.Depth, choice.Nodes, err)
				moves[i] = choice.Move
			}
			g.Play(moves)
		}
	}
	if got := sum.Sum32(); got != want {
		t.Errorf("the signature is %d, want %d", got, want)
	}
}
