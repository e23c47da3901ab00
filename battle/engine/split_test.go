package engine

import (
	"context"
	"math"
	"testing"
	"time"

	"snakepit/battle"
	"snakepit/battle/internal/position"
)

// searchToDepth runs threads to a fixed depth, which Options does not offer.
func searchToDepth(t testing.TB, s *battle.State, threads, depth int, allMoves bool) Analysis {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	e := New(Options{Depth: depth})
	e.cores = newCores(threads)
	j := e.newJob(ctx, s, 0, style{allMoves: allMoves, selective: !allMoves})
	defer j.table.recycle()
	a, err := j.run(threads, stop)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// midGameDuels returns one position each from some games of self-play, from turn 60 on.
func midGameDuels(t testing.TB, count int) (states []*battle.State) {
	t.Helper()
	e := New(Options{Nodes: 100})
	for seed := 0; len(states) < count; seed++ {
		g := startGame(t, battle.Standard, 11, 2, uint64(seed))
		for !g.Over() && g.Turn < 60+5*len(states) {
			first, _ := e.Move(t.Context(), &g.State, 0)
			second, _ := e.Move(t.Context(), &g.State, 1)
			g.Play([]battle.Move{first.Move, second.Move})
		}
		// A position that a short search settles would take no time.
		if !g.Over() && searchToDepth(t, &g.State, 1, 6, false).Depth == 6 {
			states = append(states, &g.State)
		}
	}
	return states
}

func TestParallelSearchFindsTheSameScore(t *testing.T) {
	for _, s := range midGameDuels(t, 8) {
		alone, together := searchToDepth(t, s, 1, 6, true), searchToDepth(t, s, 4, 6, true)
		if alone.Moves[0].Score != together.Moves[0].Score {
			t.Errorf("one thread scores %v and four %v in\n%v", alone.Moves[0].Score, together.Moves[0].Score, &s.Board)
		}
	}
}

func TestThreadsClaimDifferentMoves(t *testing.T) {
	var m marks
	first, second, third := position.EveryMove, position.EveryMove, position.EveryMove
	mark := m.claim(7, &first, 2, minSplitDepth)
	m.claim(7, &second, 2, minSplitDepth)
	if first.Moves[2] != battle.Left || second.Moves[2] != battle.Right || m.claim(7, &third, 2, minSplitDepth) != nil {
		t.Errorf("claimed %v, %v and %v", first.Moves, second.Moves, third.Moves)
	}
	unmark(mark)
	if m.claim(7, &third, 2, minSplitDepth) != mark {
		t.Error("a finished move is still marked")
	}
}

// BenchmarkTwoThreads reports the geometric mean of the speed-up to one depth.
func BenchmarkTwoThreads(b *testing.B) {
	const depth = 18
	states := midGameDuels(b, 40)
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
