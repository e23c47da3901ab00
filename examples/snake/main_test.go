package main

import "testing"

func TestOnlyTheCarefulSnakeKeepsOutOfADeadEnd(t *testing.T) {
	var r request
	r.You.Body = []point{{0, 2}, {1, 2}, {1, 1}, {1, 0}, {2, 0}}
	r.Board.Width, r.Board.Height = 5, 5
	r.Board.Snakes, r.Board.Food = []snake{r.You}, []point{{0, 0}}
	if before, after := choose(&r, false), choose(&r, true); before != "down" || after != "up" {
		t.Errorf("it plays %s before the fix and %s after it", before, after)
	}
}
