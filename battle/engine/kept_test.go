package engine

import (
	"testing"
	"testing/synctest"
	"time"

	"snakepit/battle"
)

const (
	keptNodes = 10_000
	keptKey   = 0xfeed_f00d_1234_5678
)

// keepOne keeps a table that holds keptKey.
func keepOne(k *keptTables, from turnID) {
	table := newTable(keptNodes)
	table.store(keptKey, newEntry(50, 9, exact, battle.Left, 0))
	k.keep(table, from)
}

func resumes(k *keptTables, from turnID, nodes int64) bool {
	return k.resume(from, nodes, maxMemory).find(keptKey) != 0
}

func TestOnlyTheNextTurnOfTheSameDuelResumesATable(t *testing.T) {
	g := startGame(t, battle.Standard, 11, 2, 1)
	first := idOfTurn(&g.State, 0, 0)
	g.Play([]battle.Move{g.SafeMoves(0)[0], g.SafeMoves(1)[0]})
	for name, c := range map[string]struct {
		change func(*battle.State)
		you    int
		nodes  int64
		want   bool
	}{
		"the next turn":  {func(*battle.State) {}, 0, keptNodes, true},
		"half the time":  {func(*battle.State) {}, 0, keptNodes / 2, true},
		"far more time":  {func(*battle.State) {}, 0, keptNodes * 4, false},
		"the other side": {func(*battle.State) {}, 1, keptNodes, false},
		"a later turn":   {func(s *battle.State) { s.Turn++ }, 0, keptNodes, false},
		"other rules":    {func(s *battle.State) { s.Ruleset = battle.Wrapped }, 0, keptNodes, false},
		"a wider board":  {func(s *battle.State) { s.Width++ }, 0, keptNodes, false},
	} {
		k, s := &keptTables{maxBytes: 1 << 20}, g.Clone()
		keepOne(k, first)
		c.change(s)
		if got := resumes(k, idOfTurn(s, c.you, 1), c.nodes); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestATableGoesToOneSearchAlone(t *testing.T) {
	k := &keptTables{maxBytes: 1 << 20}
	keepOne(k, turnID{})
	if !resumes(k, turnID{}, keptNodes) || resumes(k, turnID{}, keptNodes) || k.bytes != 0 {
		t.Errorf("the table was not resumed exactly once, or %d bytes are left", k.bytes)
	}
}

func TestAKeptTableStaysWithinTheSearchsMemory(t *testing.T) {
	k, allowance := &keptTables{maxBytes: 1 << 20}, newTable(keptNodes).bytes()-1
	keepOne(k, turnID{})
	if got := k.resume(turnID{}, keptNodes, allowance).bytes(); got > allowance {
		t.Errorf("got %d bytes, where %d are allowed", got, allowance)
	}
}

func TestTheOldestTablesGoWhenMemoryIsShort(t *testing.T) {
	k := &keptTables{maxBytes: 2 * newTable(keptNodes).bytes()}
	for turn := range 3 {
		keepOne(k, turnID{turn: turn})
	}
	for turn, want := range []bool{false, true, true} {
		if got := resumes(k, turnID{turn: turn}, keptNodes); got != want {
			t.Errorf("table %d: got %v", turn, got)
		}
	}
}

func TestTheTableOfAnEndedGameGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := &keptTables{maxBytes: 1 << 20}
		keepOne(k, turnID{turn: 1})
		time.Sleep(keepFor + time.Second)
		keepOne(k, turnID{turn: 2})
		if len(k.tables) != 1 || k.tables[0].from.turn != 2 {
			t.Errorf("it holds %+v", k.tables)
		}
	})
}

func TestADeepEntryIsReplacedOnlyOnceItIsOld(t *testing.T) {
	const deep, shallow = 12, 3
	for turns, want := range []bool{true, true, true, false, false} {
		table := newTable(0)
		table.store(keptKey, newEntry(50, deep, exact, battle.Left, 0))
		for range turns {
			table.age()
		}
		for rival := range uint64(2) { // both belong in the same bucket
			table.store(keptKey^(rival+1)<<checkShift, newEntry(0, shallow, exact, battle.Up, 0))
		}
		if got := table.find(keptKey) != 0; got != want {
			t.Errorf("after %d turns: got %v", turns, got)
		}
	}
}

func TestAgeingChangesOnlyTheDepth(t *testing.T) {
	e := newEntry(-50, 9, lowerBound, battle.Left, 0)
	for turn := range 100 {
		before := e.depth()
		e = e.aged()
		if e.depth() > before || e.score() != -50 || e.bound() != lowerBound || e.move() != battle.Left {
			t.Fatalf("turn %d gives %x", turn, e)
		}
	}
	if empty := entry(0).aged(); empty != 0 {
		t.Errorf("an empty slot became %x", empty)
	}
}

// nodesToDepth searches as Move does by the clock, but stops at a depth.
func nodesToDepth(t *testing.T, e *Engine, s *battle.State, you, depth int) (battle.Move, int64) {
	t.Helper()
	j := e.newJob(t.Context(), s, you, playStyle)
	defer j.recycle()
	j.maxDepth = depth
	w := newWorker(j, 0)
	defer w.recycle()
	return w.decide().moves[0].move, w.nodes
}

func TestAKeptTableSavesNodes(t *testing.T) {
	const depth, turns = 10, 30
	g, keeping := startGame(t, battle.Standard, 11, 2, 1), New(Options{})
	var kept, fresh int64
	for g.Turn < turns && !g.Over() {
		moves := make([]battle.Move, 2)
		for you := range moves {
			var nodes int64
			moves[you], nodes = nodesToDepth(t, keeping, &g.State, you, depth)
			kept += nodes
			_, nodes = nodesToDepth(t, New(Options{}), &g.State, you, depth)
			fresh += nodes
		}
		g.Play(moves)
	}
	if kept > fresh*9/10 {
		t.Errorf("it took %d nodes, and %d with empty tables", kept, fresh)
	}
}

func TestARepeatableSearchKeepsNothing(t *testing.T) {
	for _, options := range []Options{{Nodes: 500}, {Depth: 3}} {
		e := New(options)
		_, err := e.Move(t.Context(), &startGame(t, battle.Standard, 11, 2, 1).State, 0)
		if err != nil || len(e.kept.tables) > 0 {
			t.Errorf("%+v kept %d tables, with the error %v", options, len(e.kept.tables), err)
		}
	}
}
