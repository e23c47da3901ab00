package arena_test

import (
	"context"
	"fmt"

	"snakepit/battle"
	"snakepit/battle/arena"
	"snakepit/battle/engine"
)

// cautious is a bot of your own: it takes any move that is safe for one turn.
type cautious struct{}

func (cautious) Move(_ context.Context, s *battle.State, you int) (battle.Choice, error) {
	return battle.Choice{Move: s.FallbackMove(you)}, nil
}

func ExampleRun() {
	standings, err := arena.Run(context.Background(), arena.Match{
		Players: []arena.Player{
			{Name: "engine", Bot: engine.New(engine.Options{Nodes: 200})},
			{Name: "cautious", Bot: cautious{}},
		},
		Rules: battle.Rules{Settings: battle.DefaultSettings()},
		Width: 11, Height: 11, Games: 1000,
		SPRT: &arena.SPRT{Elo0: 0, Elo1: 100, Alpha: 0.05, Beta: 0.05},
	}, nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(standings.Verdict())
	// Output: passed
}
