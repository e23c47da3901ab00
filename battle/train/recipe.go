package train

import (
	"slices"

	"snakepit/battle"
	"snakepit/battle/internal/nn"
)

// recipes are the stages of each kind at full effort. Shallow searches teach the basics cheaply.
// Of two late stages, the first has a long horizon, and learns what pays off only much later.
// The second has a short one, whose labels are less noisy.
var recipes = map[string][]stage{
	"standard-duel": {
		plain(5_000_000, 150, 3e-3, 0.75, roundGames), plain(9_000_000, 500, 1e-3, 0.75, roundGames),
		late(6_000_000, 300, 6e-4, horizon{0.88, 0.6, 0.1}, 800_000, 6),
		reviving(late(7_000_000, 450, 8e-4, horizon{0.7, 0.5, 0.15}, 4_000_000, 6)),
	},
	"royale-duel": {
		plain(4_000_000, 250, 1.5e-3, 0.75, roundGames), plain(2_500_000, 200, 1.2e-3, 0.85, roundGames), plain(5_000_000, 200, 1e-3, 0.85, roundGames),
		reviving(late(7_000_000, 300, 8e-4, horizon{0.8, 0.6, 0.3}, 2_000_000, 6)),
		late(7_000_000, 300, 6e-4, horizon{lambda: 0.6}, 4_000_000, 5),
	},
	"wrapped-duel":      {plain(4_000_000, 250, 1.5e-3, 0.75, roundGames)},
	"constrictor-duel":  {plain(3_000_000, 250, 1.5e-3, 0.75, roundGames)},
	"standard-crowd":    {plain(6_000_000, 400, 1.5e-3, 0.75, roundGames)},
	"royale-crowd":      {plain(2_000_000, 250, 1.5e-3, 0.75, roundGames)},
	"wrapped-crowd":     {plain(2_000_000, 250, 1.5e-3, 0.75, roundGames)},
	"constrictor-crowd": {plain(1_500_000, 250, 1.5e-3, 0.75, roundGames)},
	"small-duel":        {plain(1_500_000, 150, 1.5e-3, 0.75, roundGames)},
	"small-crowd":       {plain(1_000_000, 150, 1.5e-3, 0.75, roundGames)},
	// These games are long, so few make a round.
	"large-duel":  {plain(1_200_000, 120, 1e-3, 0.75, 8)},
	"large-crowd": {plain(800_000, 120, 1e-3, 0.75, 4)},
	"snail-duel":  {plain(1_500_000, 150, 1.5e-3, 0.85, roundGames)},
	"standard-tree": {
		plain(850_000, 800, 1.5e-3, 0.9, roundGames), plain(6_000_000, 450, 1e-3, 0.9, roundGames),
		reviving(late(7_000_000, 450, 7e-4, horizon{0.88, 0.6, 0.3}, 400_000, 6)),
		late(7_000_000, 450, 6e-4, horizon{0.7, 0.6, 0.3}, 4_000_000, 5),
	},
	"royale-tree": {
		plain(3_000_000, 450, 1.5e-3, 0.88, roundGames), plain(3_000_000, 450, 8e-4, 0.88, roundGames),
		reviving(late(7_000_000, 450, 8e-4, horizon{0.85, 0.6, 0.3}, 1_000_000, 6)),
		late(7_000_000, 450, 6e-4, horizon{lambda: 0.7}, 4_000_000, 5),
		reviving(late(12_000_000, 450, 1e-3, horizon{0.8, 0.6, 0.3}, 2_000_000, 6)),
		late(20_000_000, 450, 6e-4, horizon{lambda: 0.7}, 6_000_000, 5),
	},
	"snail-tree": {plain(1_500_000, 450, 1.5e-3, 0.85, roundGames)},
	// These are short.
	"constrictor-tree": {
		plain(1_500_000, 800, 1.5e-3, 0.8, 4*roundGames), plain(3_000_000, 600, 1e-3, 0.8, 4*roundGames),
		reviving(plain(8_000_000, 600, 1.5e-3, 0.75, 4*roundGames)), plain(6_000_000, 1600, 6e-4, 0.7, 4*roundGames),
	},
}

// plain returns a stage whose horizon is the same on any board.
func plain(positions int, nodes int64, rate float64, lambda float32, games int) stage {
	return stage{positions: positions, nodes: nodes, rate: rate, horizon: horizon{lambda: lambda}, games: games, replay: 3_000_000, reuse: 10}
}

// late returns a stage for a network that already plays well, and so gains more from new games
// than from fitting the same ones again.
func late(positions int, nodes int64, rate float64, h horizon, replay, reuse int) stage {
	return stage{positions: positions, nodes: nodes, rate: rate, horizon: h, games: roundGames, replay: replay, reuse: reuse}
}

func reviving(s stage) stage {
	s.revives = true
	return s
}

// stagesFor scales a kind's recipe by an effort, in percent.
func stagesFor(kind nn.Kind, effort int) []stage {
	stages := slices.Clone(recipes[kind.String()])
	for i := range stages {
		stages[i].positions = max(stages[i].positions/100*effort, 1)
	}
	return stages
}

// parentOf returns the kind whose network a kind starts from. The standard duel is its
// own parent, and starts from random weights.
func parentOf(kind nn.Kind) nn.Kind {
	standardCrowd := nn.Kind{Ruleset: battle.Standard, Crowd: true}
	switch standardTree := (nn.Kind{Crowd: true, Tree: true}); {
	case kind == standardTree || kind.Tree && kind.Ruleset == battle.Constrictor:
		return kind.Paranoid()
	case kind.Tree:
		return standardTree
	case kind.Crowd && kind != standardCrowd:
		return standardCrowd
	}
	return standardCrowd.Duel()
}
