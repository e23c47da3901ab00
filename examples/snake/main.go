// Command snake is a beginner's Battlesnake, for the walk-through in
// docs/workbench.md. Like a snake of yours, it uses nothing of Snakepit's.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net/http"
	"slices"
)

type point struct{ X, Y int }

type snake struct {
	Body []point
}

type request struct {
	Board struct {
		Width, Height int
		Food          []point
		Snakes        []snake
	}
	You snake
}

var moves = []struct {
	name string
	step point
}{{"up", point{0, 1}}, {"down", point{0, -1}}, {"left", point{-1, 0}}, {"right", point{1, 0}}}

// choose heads for the nearest food, by a move that hits no wall or body.
func choose(r *request, careful bool) string {
	const riskCost = 1000
	best, leastCost := "up", 2*riskCost
	for _, m := range moves {
		to := point{r.You.Body[0].X + m.step.X, r.You.Body[0].Y + m.step.Y}
		cost := riskCost - 1
		for _, food := range r.Board.Food {
			cost = min(cost, distance(to, food))
		}
		if careful && room(r, to, map[point]bool{}) < len(r.You.Body) {
			cost += riskCost
		}
		if free(r, to) && cost < leastCost {
			best, leastCost = m.name, cost
		}
	}
	return best
}

func free(r *request, p point) bool {
	onBoard := p.X >= 0 && p.X < r.Board.Width && p.Y >= 0 && p.Y < r.Board.Height
	return onBoard && !slices.ContainsFunc(r.Board.Snakes, func(s snake) bool { return slices.Contains(s.Body, p) })
}

// room is the fix: it counts the free cells that can be reached from p.
func room(r *request, p point, seen map[point]bool) int {
	if seen[p] || !free(r, p) {
		return 0
	}
	seen[p] = true
	count := 1
	for _, m := range moves {
		count += room(r, point{p.X + m.step.X, p.Y + m.step.Y}, seen)
	}
	return count
}

func distance(a, b point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

func main() {
	addr := flag.String("addr", "127.0.0.1:8001", "where to listen")
	careful := flag.Bool("careful", false, "keep out of spaces that the snake does not fit in")
	flag.Parse()
	http.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"apiversion":"1"}`) })
	http.HandleFunc("POST /move", func(w http.ResponseWriter, body *http.Request) {
		var r request
		if err := json.NewDecoder(body.Body).Decode(&r); err != nil || len(r.You.Body) == 0 {
			http.Error(w, "this is no /move request", http.StatusBadRequest)
			return
		}
		fmt.Fprintf(w, `{"move":%q}`, choose(&r, *careful))
	})
	log.Fatal(http.ListenAndServe(*addr, nil))
}
