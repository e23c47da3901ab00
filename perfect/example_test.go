package perfect_test

import (
	"context"
	"fmt"
	"log"

	"snakepit/grid"
	"snakepit/perfect"
)

// Circler drives round the rim, which fills a board of two rows.
type Circler struct{}

func (Circler) Move(v *perfect.View) (grid.Direction, error) {
	d, turn := grid.Right, grid.Down
	if v.Head().Y == 1 {
		d, turn = grid.Left, grid.Up
	}
	if v.Rules().Holds(v.Head().Step(d)) {
		return d, nil
	}
	return turn, nil
}

func Example() {
	series := perfect.Series{
		Rules: perfect.Rules{Size: grid.Size{Width: 8, Height: 2}}, Games: 100,
		NewAgent: func(int) (perfect.Agent, error) { return Circler{}, nil },
	}
	var summary perfect.Summary
	err := perfect.Run(context.Background(), series, func(r perfect.Result) error {
		summary.Add(r)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Won, "won")
	// Output: 100 won
}
