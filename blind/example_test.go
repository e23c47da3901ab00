package blind_test

import (
	"context"
	"fmt"
	"log"

	"snakepit/blind"
	"snakepit/grid"
)

func ExampleProve() {
	staircase := func(yield func(grid.Direction) bool) {
		for {
			if !yield(grid.Right) || !yield(grid.Down) {
				return
			}
		}
	}
	const maxArea = 5000
	for _, strategy := range []blind.Strategy{staircase, blind.Band} {
		proof, err := blind.Prove(context.Background(), blind.Record(strategy, blind.MovesPerCell*maxArea), maxArea, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(proof.Verdict)
	}
	// Output:
	// refuted
	// proven
}
