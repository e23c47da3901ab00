package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"math"
	"os"
	"testing"
	"time"

	"snakepit/battle"
)

// searchToDepth runs threads to a fixed depth, which Options does not offer.
func searchToDepth(t testing.TB, s *battle.State, threads, depth int, allMoves bool) Analysis {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	e := New(Options{Depth: depth})
	e.cores = newCores(threads)
	j := e.newJob(ctx, s, 0)
	j.style = style{allMoves: allMoves, selective: !allMoves}
	defer j.table.recycle()
	a, err := j.run(threads, stop)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func benchDuels(t testing.TB) (states []*battle.State) {
	t.Helper()
	data, err := os.ReadFile("../../internal/battle/bench/positions/duel.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var request struct{ Board battle.Board }
		if err := json.Unmarshal(line, &request); err != nil {
			t.Fatal(err)
		}
		states = append(states, &battle.State{Board: request.Board})
	}
	return states
}

func TestParallelSearchFindsTheSameScore(t *testing.T) {
	for _, s := range benchDuels(t)[:8] {
		alone, together := searchToDepth(t, s, 1, 6, true), searchToDepth(t, s, 4, 6, true)
		if alone.Moves[0].Score != together.Moves[0].Score {
			t.Errorf("one thread scores %v and four %v in\n%v", alone.Moves[0].Score, together.Moves[0].Score, &s.Board)
		}
	}
}

func TestThreadsClaimDifferentMoves(t *testing.T) {
	var m marks
	first, second, third := everyMove, everyMove, everyMove
	mark := m.claim(7, &first, 2)
	m.claim(7, &second, 2)
	if first.moves[2] != battle.Left || second.moves[2] != battle.Right || m.claim(7, &third, 2) != nil {
		t.Errorf("claimed %v, %v and %v", first.moves, second.moves, third.moves)
	}
	if unmark(mark); m.claim(7, &third, 2) != mark {
		t.Error("a finished move is still marked")
	}
}

// BenchmarkTwoThreads reports the geometric mean of the speed-up to one depth.
func BenchmarkTwoThreads(b *testing.B) {
	const depth = 18
	states := benchDuels(b)
	seconds := func(s *battle.State, threads int) float64 {
		start := time.Now()
		searchToDepth(b, s, threads, depth, false)
		return time.Since(start).Seconds()
	}
	for b.Loop() {
		var logs float64
		for _, s := range states {
			logs += math.Log(seconds(s, 1) / seconds(s, 2))
		}
		b.ReportMetric(math.Exp(logs/float64(len(states))), "speed-up")
	}
}
