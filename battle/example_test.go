package battle_test

import (
	"fmt"

	"snakepit/battle"
)

func ExampleState_Step() {
	s := battle.State{Board: battle.Board{Width: 5, Height: 2, Snakes: []battle.Snake{
		{ID: "long", Health: 90, Body: []battle.Point{{X: 1, Y: 0}, {X: 0, Y: 0}, {X: 0, Y: 1}}},
		{ID: "short", Health: 90, Body: []battle.Point{{X: 3, Y: 0}, {X: 4, Y: 0}}},
	}}}
	for _, e := range s.Step([]battle.Move{battle.Right, battle.Left}) {
		fmt.Println(e.Snake.ID, e.Cause, e.By)
	}
	fmt.Print(&s.Board)
	// Output:
	// short head-collision long
	//  1  . . . . .
	//  0  > > A . .
	//     0 1 2 3 4
}

func ExampleGame() {
	rules := battle.Rules{Ruleset: battle.Wrapped, Map: battle.EmptyMap}
	game, err := battle.NewGame(rules, 11, 11, []string{"alone"}, 1)
	if err != nil {
		panic(err)
	}
	for !game.Over() {
		for _, e := range game.Play([]battle.Move{game.FallbackMove(0)}) {
			fmt.Println("turn", game.Turn, e.Cause)
		}
	}
	// Output: turn 100 out-of-health
}
