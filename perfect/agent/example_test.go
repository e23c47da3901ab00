package agent_test

import (
	"fmt"
	"log"

	"snakepit/grid"
	"snakepit/perfect"
	"snakepit/perfect/agent"
)

func ExampleBeam() {
	game, err := perfect.NewGame(perfect.Rules{Size: grid.Size{Width: 10, Height: 10}}, perfect.Uniform(1))
	if err != nil {
		log.Fatal(err)
	}
	for player := agent.Beam(); game.Outcome() == perfect.Playing; {
		game.Turn(player)
	}
	fmt.Println(game.Outcome(), "at length", game.View().Len())
	// Output: won at length 100
}
