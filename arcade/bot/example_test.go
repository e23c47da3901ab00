package bot_test

import (
	"context"
	"fmt"
	"log"

	"snakepit/arcade"
	"snakepit/arcade/bot"
)

func Example() {
	game, err := arcade.NewGame(arcade.Levels()[0], 1)
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Run(context.Background(), bot.New(), arcade.PlayerSight); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Outcome(), "with", game.Replay().Fruit, "fruit")
	// Output: won with 336 fruit
}
