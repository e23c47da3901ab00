package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/position"
)

// newTestWorker returns the main thread of a search that has not started.
func newTestWorker(t testing.TB, s *battle.State, depth int) *worker {
	t.Helper()
	return newWorker(New(Options{Depth: depth}).newJob(t.Context(), s, 0, style{allMoves: true}), 0)
}

// minimax is the search with no pruning, table or windows.
func (w *worker) minimax(ply int, ours battle.Move, depth int) Score {
	c := *w.listChoices(ply)
	worst := infinite
	for _, theirs := range c.theirs.All() {
		for _, others := range c.others[:c.otherCount] {
			score := w.minimaxAfter(ply, position.JointOf(us, ours)|position.JointOf(c.nearest, theirs)|others, depth)
			if w.daringReplies(ply)>>theirs&1 != 0 {
				score = charged(score)
			}
			worst = min(worst, score)
		}
	}
	enemies := w.At(ply).Alive.Rest()
	for n := 0; n < 1<<(2*enemies.Count()) && enemies.Count() > 1 && worst.Won(); n++ {
		worst = min(worst, max(w.minimaxAfter(ply, position.JointOf(us, ours)|nthReply(enemies, n), depth), maxEstimate))
	}
	return worst
}

func (w *worker) minimaxAfter(ply int, moves position.JointMove, depth int) Score {
	w.Step(ply, moves)
	st := w.At(ply + 1)
	if score, over := w.outcome(st, ply+1); over {
		return score
	}
	if depth <= 1 && (depth <= 1-maxExtension || !w.EnemyWithin(st, contactRange)) {
		return Score(w.Evaluate(ply + 1))
	}
	best := -infinite
	for _, next := range slices.Clone(w.listChoices(ply + 1).ours.All()) {
		best = max(best, w.minimax(ply+1, next, depth-1))
	}
	if w.averages(ply + 1) {
		return average(Score(w.Evaluate(ply+1)), best)
	}
	return best
}

func TestScoresEqualPlainMinimax(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	for n := range 800 {
		s := battletest.Random(rng)
		if n%2 == 0 {
			s = cramped(rng)
		}
		if len(s.Snakes) > 4 {
			continue
		}
		depth := 5 - max(len(s.Snakes), 2)
		w := newTestWorker(t, s, depth)
		all, best := w.newRoot(), w.newRoot()
		w.scoreAll(all, depth)
		for _, m := range all.moves {
			if want := w.minimax(0, m.move, depth); m.score != want {
				t.Fatalf("%v scores %v, want %v in %v\n%v", m.move, m.score, want, s.Ruleset, &s.Board)
			}
		}
		w.findBest(best, depth)
		if best.moves[0].score != all.moves[0].score {
			t.Fatalf("the best scores %v, want %v in\n%v", best.moves[0].score, all.moves[0].score, &s.Board)
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	for _, c := range []struct{ size, snakes, depth int }{{11, 2, 5}, {11, 4, 4}, {25, 16, 2}} {
		g := startGame(t, battle.Standard, c.size, c.snakes, 1)
		w := newTestWorker(t, &g.State, c.depth)
		r := w.newRoot()
		allocations := testing.AllocsPerRun(2, func() {
			clear(w.table.buckets)
			w.findBest(r, c.depth)
		})
		if allocations > 0 || w.nodes < 50 {
			t.Errorf("%+v: %v allocations in %d nodes", c, allocations, w.nodes)
		}
	}
}

func TestOnlyNearEnemiesChoose(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, `
		. . . . . . . . .
		. > B . . . . . .
		. . . . . . . D <
		. > A . . C < . .
		. . . . . . . . .`)
	c := newTestWorker(t, s, 1).listChoices(0)
	moves := map[int]map[battle.Move]bool{2: {}, 3: {}}
	for _, others := range c.others[:c.otherCount] {
		moves[2][others.Move(2)], moves[3][others.Move(3)] = true, true
	}
	// With two segments a snake can also turn back into its own tail.
	if c.nearest != 1 || c.theirs.Count != 4 || len(moves[2]) != 4 || len(moves[3]) != 1 {
		t.Errorf("nearest %d has %d moves, and the others %v", c.nearest, c.theirs.Count, moves)
	}
}

func TestEntryKeepsItsFields(t *testing.T) {
	table := newTable(0)
	const key = 0xfedcba9876543210
	h := refutations(0).with(battle.Right, battle.Up).with(battle.Up, battle.Right)
	for _, score := range []Score{-win, -400, 0, win} {
		for _, depth := range []int{-maxExtension, maxDepth} {
			table.store(key, newEntry(score, depth, upperBound, battle.Left, h))
			e := table.find(key)
			if e.score() != score || e.depth() != depth || e.bound() != upperBound || e.move() != battle.Left || e.refutations() != h {
				t.Errorf("score %v and depth %d came back as %#x", score, depth, uint64(e))
			}
		}
	}
	if h.of(battle.Right) != battle.Up || h.of(battle.Down) != noMove || table.find(key^1<<63) != 0 {
		t.Errorf("refutations %#x, or another key's entry was found", h)
	}
}

// Reductions may hide a result, but must never invent one.
func TestSelectiveSearchClaimsOnlyTrueResults(t *testing.T) {
	rng, claims := rand.New(rand.NewPCG(9, 0)), 0
	for range 1500 {
		s := battletest.Random(rng)
		if len(s.Snakes) != 2 {
			continue
		}
		best, err := New(Options{Depth: 5}).Best(t.Context(), s, 0)
		if err != nil {
			t.Fatal(err)
		}
		if best.Score.Turns() == 0 {
			continue
		}
		claims++
		if full := analyze(t, Options{Depth: 5 + maxExtension}, s, 0).Score; full.Won() != best.Score.Won() || full.Lost() != best.Score.Lost() {
			t.Fatalf("got %v, but the full search %v, in\n%v", best.Score, full, &s.Board)
		}
	}
	if claims < 20 {
		t.Errorf("only %d results were checked", claims)
	}
}

func TestReductionsSaveMostNodes(t *testing.T) {
	s, nodes := &startGame(t, battle.Standard, 11, 2, 1).State, map[bool]int64{}
	for _, selective := range []bool{false, true} {
		w := newTestWorker(t, s, 8)
		w.selective = selective
		w.deepen(w.newRoot(), false)
		nodes[selective] = w.nodes
	}
	if nodes[true] > nodes[false]/3 {
		t.Errorf("%d nodes with reductions, and %d without", nodes[true], nodes[false])
	}
}

func TestLineGoesOnWhileHeadsAreClose(t *testing.T) {
	// B runs into the corner, where A meets it on the third turn.
	s := battletest.Parse(t, battle.Standard, `
		. . . . . . .
		. . . . . . .
		> > > > A . .
		. . > > B . .`)
	if a := analyze(t, Options{Depth: 1}, s, 0); a.Score != win-3 {
		t.Errorf("a search of one turn scores %v", a.Score)
	}
}

func TestForcedWinIsConfirmedToBeTheSoonest(t *testing.T) {
	const depth = 12
	wins := 0
	for _, tactic := range readTactics(t) {
		s := &battle.State{Board: tactic.Board}
		w := newTestWorker(t, s, depth)
		w.selective = true
		r := w.newRoot()
		w.deepenToPlay(r)
		if !r.moves[0].score.Won() || len(r.moves) == 1 {
			continue
		}
		wins++
		r.moves[0].score -= 5 // reductions seldom miss a sooner win, so this pretends that they did
		w.confirm(r)
		if want := analyze(t, Options{Depth: depth}, s, 0).Score; want.Won() && r.moves[0].score < want {
			t.Fatalf("got %v, but there is a %v in\n%v", r.moves[0].score, want, &s.Board)
		}
	}
	if wins == 0 {
		t.Error("no tactic was a win")
	}
}

func TestFourEnemiesInContactAllChoose(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, `
		. . . . v . . . .
		. . . . v . . . .
		. . . . B . . . .
		. . . . . . . . .
		> > C . A . D < <
		. . . . . . . . .
		. . . . E . . . .
		. . . . ^ . . . .
		. . . . ^ . . . .`)
	if c := newTestWorker(t, s, 1).listChoices(0); c.theirs.Count*c.otherCount != 3*3*3*3 {
		t.Errorf("the enemies have %d times %d answers", c.theirs.Count, c.otherCount)
	}
}
