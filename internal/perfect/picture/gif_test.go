package picture

import (
	"bytes"
	"image/gif"
	"testing"

	"snakepit/grid"
	"snakepit/perfect"
	"snakepit/perfect/agent"
)

func TestTheAnimationEndsWithAFullBoard(t *testing.T) {
	rules := perfect.Rules{Size: grid.Size{Width: 10, Height: 8}}
	series := perfect.Series{Rules: rules, Games: 1, Seed: 5, Record: true, NewAgent: func(int) (perfect.Agent, error) { return agent.Cycle(nil), nil }}
	var file bytes.Buffer
	if err := perfect.Run(t.Context(), series, func(r perfect.Result) error { return WriteGIF(&file, rules, r) }); err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(&file)
	if err != nil || len(movie.Image) < maxFrames/2 || len(movie.Image) > maxFrames+1 {
		t.Fatal(len(movie.Image), err)
	}
	last := movie.Image[len(movie.Image)-1]
	for index := range rules.Area() {
		if c := rules.Cell(index); last.ColorIndexAt(c.X*40+20, c.Y*40+20) < head {
			t.Errorf("%v is not drawn as snake", c)
		}
	}
}
