package cube_test

import (
	"context"
	"fmt"
	"log"

	"snakepit/cube"
)

func Example() {
	reading, err := cube.Parse("3 3 3 3 2 2 2 3 3 2 2 3 2 3 2 2 3", "", cube.Box{})
	if err != nil {
		log.Fatal(err)
	}
	fold, err := cube.Puzzle{Chain: reading.Chain}.Easiest(context.Background(), cube.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range fold.Steps()[:3] {
		fmt.Println(step)
	}
	// Output:
	// From block 27, blocks 26 and 25 go away from you.
	// From block 25, block 24 goes to the right.
	// From block 24, block 23 goes towards you. 23 is then right of 26.
}
