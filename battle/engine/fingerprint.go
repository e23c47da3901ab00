package engine

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"

	"snakepit/battle"
	"snakepit/battle/internal/mcts"
	"snakepit/battle/internal/nn"
)

// A trial is a short game of self-play that the fingerprint is taken from.
type trial struct {
	ruleset      battle.Ruleset
	side, snakes int
	turns        int
	growth       int // segments added to each snake at the start
}

// The trials are mostly cramped, so that traps, forced wins and lost positions come soon.
var trials = []trial{
	{battle.Standard, 11, 2, 16, 20}, {battle.Standard, 11, 4, 12, 0}, {battle.Standard, 7, 3, 30, 4}, {battle.Standard, 7, 8, 12, 0},
	{battle.Royale, 11, 2, 30, 0}, {battle.Royale, 11, 3, 12, 0}, {battle.Wrapped, 11, 2, 8, 0}, {battle.Wrapped, 11, 3, 4, 0},
	{battle.Constrictor, 7, 2, 40, 0}, {battle.Constrictor, 7, 4, 40, 0}, {battle.Constrictor, 9, 3, 40, 0}, {battle.WrappedConstrictor, 7, 4, 40, 0},
	{battle.Standard, 19, 2, 3, 0}, {battle.Wrapped, 19, 3, 2, 0}, {battle.Standard, 13, 2, 8, 10}, {battle.Solo, 7, 1, 30, 10},
}

var snailTrials = []trial{{battle.Standard, 11, 2, 10, 0}, {battle.Standard, 11, 3, 10, 0}}

// Fingerprint identifies how the engine plays with its built-in weights. It is the same on
// every processor, and changes with the weights, the evaluation or any of the searches.
// It takes about 0.2 s.
//
// It hashes some short games, with the exact value of every move that was considered.
// So a change shows even if it alters no move in those games.
func Fingerprint() string {
	sum := sha256.New()
	for _, kind := range nn.Kinds() {
		sum.Write(kind.BuiltIn())
	}
	// The trials are too small to meet these.
	fmt.Fprintln(sum, drawOdds, maxDepth, maxTableBits, mixedHorizon, mixedNodes, minTreeNodes, waryStyle, standardStyle, snailStyle, royaleStyle,
		earlyRoyaleStyle, roomySnakePercent, roomyHazardPercent, constrictorStyle, mcts.MaxSamples, mcts.YoungSamples, averagedPlies, oldPenalty, depthLoss)
	for seed, t := range trials {
		t.play(battle.StandardMap, uint64(seed), sum)
	}
	for seed, t := range snailTrials {
		t.play(battle.SnailMap, uint64(seed), sum)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

// play writes out every search of the game. The snakes take turns to have enough nodes for a tree.
func (t trial) play(on battle.Map, seed uint64, out io.Writer) {
	const strongNodes, weakNodes, startHealth, shrinkEvery = 1200, 100, 30, 3
	rules := battle.Rules{Ruleset: t.ruleset, Map: on, Settings: battle.DefaultSettings()}
	rules.ShrinkEvery = shrinkEvery
	game, err := battle.NewGame(rules, t.side, t.side, strings.Split("ABCDEFGH"[:t.snakes], ""), seed)
	if err != nil {
		panic(err) // a test plays them all
	}
	for i := range game.Snakes {
		snake := &game.Snakes[i]
		snake.Health = startHealth
		snake.Body = append(snake.Body, slices.Repeat([]battle.Point{snake.Tail()}, t.growth)...)
	}
	strong, weak := New(Options{Nodes: strongNodes}), New(Options{Nodes: weakNodes})
	for !game.Over() && game.Turn < t.turns {
		moves := make([]battle.Move, len(game.Snakes))
		for i := range moves {
			if i == game.Turn%len(moves) {
				moves[i] = strong.trace(&game.State, i, playStyle, out)
			} else {
				moves[i] = weak.trace(&game.State, i, playStyle, out)
			}
		}
		weak.trace(&game.State, 0, selfPlayStyle, out)
		game.Play(moves)
	}
}

// trace searches a position, writes out what it found, and returns the chosen move.
func (e *Engine) trace(s *battle.State, you int, how style, out io.Writer) (chosen battle.Move) {
	err := e.withJob(context.Background(), s, you, how, func(j *job, _ func()) error {
		return j.work(0, func(w *worker) {
			r := w.decide()
			chosen = r.moves[0].move
			fmt.Fprintln(out, r.depth, w.nodes)
			for _, m := range r.moves {
				fmt.Fprintf(out, "%d %d %b %b\n", m.move, m.score, m.odds, m.discounted())
			}
		})
	})
	fmt.Fprintln(out, err != nil)
	return chosen
}
