package engine_test

import (
	"context"
	"fmt"

	"snakepit/battle"
	"snakepit/battle/engine"
)

func ExampleEngine_Analyze() {
	// The short snake runs along the bottom wall, and can only go right.
	s := &battle.State{Board: battle.Board{Width: 7, Height: 7, Snakes: []battle.Snake{
		{ID: "long", Health: 90, Body: []battle.Point{{X: 3, Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 1}, {X: 0, Y: 1}}},
		{ID: "short", Health: 90, Body: []battle.Point{{X: 2, Y: 0}, {X: 1, Y: 0}, {X: 0, Y: 0}}},
	}}}
	analysis, err := engine.New(engine.Options{Nodes: 10_000}).Analyze(context.Background(), s, 0)
	if err != nil {
		panic(err)
	}
	best := analysis.Moves[0]
	fmt.Println(best.Move, best.Score, best.Line)
	// Output: down win in 1 [map[long:down short:right]]
}
