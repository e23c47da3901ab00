package arcade_test

import (
	"context"
	"fmt"
	"log"

	"snakepit/arcade"
	"snakepit/grid"
)

// beeline heads for the first fruit that it sees, whatever is in the way.
type beeline struct{}

func (beeline) Move(v *arcade.View) grid.Direction {
	if len(v.Fruit) == 0 {
		return v.Heading
	}
	if d := v.Body[0].Towards(v.Fruit[0].Cell); d != v.Heading.Opposite() {
		return d
	}
	return grid.Up
}

func Example() {
	level, err := arcade.Mix("bombs,missiles")
	if err != nil {
		log.Fatal(err)
	}
	game, err := arcade.NewGame(level, 1)
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Run(context.Background(), beeline{}, arcade.PlayerSight); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Replay().Fruit, "fruit,", game.Outcome())
	// Output: 11 fruit, hit-bomb
}
