package engine

import (
	"math/rand/v2"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
)

func TestLeastForInvertsTheAverage(t *testing.T) {
	rng := rand.New(rand.NewPCG(14, 0))
	for n := range 20_000 {
		reach := []Score{50, maxEstimate}[n%2]
		own, target := Score(rng.IntN(int(2*reach+1)))-reach, Score(rng.IntN(int(2*reach+41)))-reach-20
		if n%5 == 0 {
			target = []Score{-maxEstimate - 1, -maxEstimate, -maxEstimate + 1, maxEstimate, maxEstimate + 1}[n/5%5]
		}
		if least := leastFor(own, target); average(own, least) < target || average(own, least-1) >= target {
			t.Fatalf("with an own estimate of %d, %d is not the least that gives %d", own, least, target)
		}
	}
}

func TestAPlayedDuelsScoresEqualPlainMinimax(t *testing.T) {
	const depth = 4
	rng, changed, forced, daring := rand.New(rand.NewPCG(15, 0)), 0, 0, 0
	for range 600 {
		s := battletest.Random(rng)
		if len(s.Snakes) != 2 {
			continue
		}
		w := newTestWorker(t, s, depth)
		w.playsDuel, w.firstAveraged = true, 1+rng.IntN(2)
		if w.daringReplies(0) != 0 {
			daring++
		}
		r := w.newRoot()
		for d := 1; d <= depth; d++ {
			w.scoreAll(r, d)
		}
		for _, m := range r.moves {
			w.playsDuel = true
			want := w.minimax(0, m.move, depth)
			if want.Won() || want.Lost() {
				forced++
			}
			if m.score != want {
				t.Fatalf("%v scores %v, want %v in %v\n%v", m.move, m.score, want, s.Ruleset, &s.Board)
			}
			w.playsDuel = false
			if m.score != w.minimax(0, m.move, depth) {
				changed++
			}
		}
	}
	if changed < 50 || forced < 10 || daring < 3 {
		t.Errorf("only %d scores changed, %d were forced results, and %d roots had a daring reply", changed, forced, daring)
	}
}

func TestAveragingStartsLaterOnACrowdedBoard(t *testing.T) {
	s := &startGame(t, battle.Standard, 11, 2, 1).State
	for length, want := range map[int]int{3: 1, 20: 1, 34: 7} {
		s.Snakes[0].Body, s.Snakes[1].Body = make([]battle.Point, length), make([]battle.Point, length)
		if got := firstAveragedPly(s); got != want {
			t.Errorf("snakes of %d: ply %d, want %d", length, got, want)
		}
	}
}

// Best is the same search as Move's, but for what only a played duel gets.
func TestAPlayedDuelGrowsFasterThanSelfPlay(t *testing.T) {
	const games, turns = 40, 80
	e, lead := New(Options{Nodes: 1000}), 0
	for seed := range uint64(games) {
		g := startGame(t, battle.Standard, 11, 2, seed)
		for len(g.Snakes) == 2 && g.Turn < turns {
			played, _ := e.Move(t.Context(), &g.State, 0)
			best, _ := e.Best(t.Context(), &g.State, 1)
			g.Play([]battle.Move{played.Move, best.Move})
		}
		if len(g.Snakes) == 2 {
			lead += len(g.Snakes[0].Body) - len(g.Snakes[1].Body)
		}
	}
	if lead < games/2 {
		t.Errorf("it led by %d segments in %d games together", lead, games)
	}
}

func TestWhichDuelsArePlain(t *testing.T) {
	for ruleset, want := range map[battle.Ruleset]bool{battle.Standard: true, battle.Wrapped: true, battle.Royale: true, battle.Constrictor: false} {
		if got := isPlainDuel(&startGame(t, ruleset, 11, 2, 1).State); got != want {
			t.Errorf("%v: got %v", ruleset, got)
		}
	}
	snail, hazard := startGame(t, battle.Standard, 11, 2, 1), startGame(t, battle.Standard, 11, 2, 1)
	snail.Map, hazard.Hazards = battle.SnailMap, []battle.Point{{}}
	if isPlainDuel(&snail.State) || isPlainDuel(&hazard.State) || isPlainDuel(&startGame(t, battle.Standard, 11, 3, 1).State) {
		t.Error("trails, a hazard or a third snake left the game plain")
	}
}
