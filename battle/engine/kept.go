package engine

import (
	"slices"
	"sync"
	"time"

	"snakepit/battle"
)

// Much of a duel's search is the last turn's search again, so its table is kept for the next.
// The keys cover the whole board. So a table from another game with the same rules gives no
// wrong answer, and the engine needs to know nothing about games.

// keepFor is how long a table waits. One from a game that has ended goes when another is kept.
const keepFor = 5 * time.Second

// A turnID says which search a table comes from.
type turnID struct {
	rules         battle.Rules
	width, height int
	turn          int
	heads         [2]battle.Point // ours first
}

// idOfTurn identifies the turn of a duel that was so many turns ago, where the heads were
// on the cells that those segments now hold.
func idOfTurn(s *battle.State, you, ago int) turnID {
	id := turnID{rules: s.Rules, width: s.Width, height: s.Height, turn: s.Turn - ago}
	for i := range id.heads {
		body := s.Snakes[you^i].Body
		id.heads[i] = body[min(ago, len(body)-1)]
	}
	return id
}

type keptTable struct {
	*transpositionTable
	from  turnID
	since time.Time
}

// keptTables holds the tables that wait for their next turn.
type keptTables struct {
	maxBytes int64

	mu     sync.Mutex
	tables []keptTable // the oldest first
	bytes  int64
}

// keep takes over the table of a search that has ended.
func (k *keptTables) keep(t *transpositionTable, from turnID) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.tables = append(k.tables, keptTable{t, from, time.Now()})
	k.bytes += t.bytes()
	for len(k.tables) > 0 && (k.bytes > k.maxBytes || time.Since(k.tables[0].since) > keepFor) {
		k.remove(0).recycle()
	}
}

// resume returns the table of that turn, aged. If there is none, or its size does not suit
// a search of that many nodes and bytes, it returns an empty one.
func (k *keptTables) resume(from turnID, nodes, maxBytes int64) *transpositionTable {
	nodes = min(nodes, nodesToFill(maxBytes))
	t := k.take(from)
	if t == nil {
		return newTable(nodes)
	}
	// The time varies a little from turn to turn, which must not cost the table.
	if shortfall := tableBits(nodes) - t.bits(); shortfall < -1 || shortfall > 1 || t.bytes() > maxBytes {
		t.recycle()
		return newTable(nodes)
	}
	t.age()
	return t
}

func (k *keptTables) take(from turnID) *transpositionTable {
	k.mu.Lock()
	defer k.mu.Unlock()
	if i := slices.IndexFunc(k.tables, func(t keptTable) bool { return t.from == from }); i >= 0 {
		return k.remove(i)
	}
	return nil
}

func (k *keptTables) remove(i int) *transpositionTable {
	t := k.tables[i].transpositionTable
	k.tables = slices.Delete(k.tables, i, i+1)
	k.bytes -= t.bytes()
	return t
}
