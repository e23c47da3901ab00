package grid_test

import (
	"fmt"

	"snakepit/grid"
)

func Example() {
	board, at := grid.Size{Width: 3, Height: 2}, grid.Cell{}
	for _, letter := range []byte("rDD") {
		d, _ := grid.ParseDirection(letter)
		at = at.Step(d)
		fmt.Println(d, at, board.Holds(at))
	}
	// Output:
	// right (1,0) true
	// down (1,1) true
	// down (1,2) false
}
