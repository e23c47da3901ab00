package engine

import (
	"sync/atomic"

	"snakepit/battle"
)

// All threads search the same tree and share results through the table. The
// tree is so narrow that they would walk it in step, so each marks the moves that
// it is inside, and the others leave those for last. The idea is Weill's ABDADA.

// minSplitDepth keeps the marking away from subtrees too small to pay for it.
const minSplitDepth = 3

// marks holds the keys of the moves being searched. A clash only wastes a split.
type marks [1024]atomic.Uint64

// claim brings a move that no other thread is inside to place n of the list, and
// marks it. The position's key names the list. The caller clears the mark.
func (m *marks) claim(key uint64, list *moveList, n int) *atomic.Uint64 {
	for i := n; i < list.count; i++ {
		moveKey := key + cellKeys[list.moves[i]]
		if mark := &m[moveKey%uint64(len(m))]; mark.Load() != moveKey {
			list.moves[n], list.moves[i] = list.moves[i], list.moves[n]
			mark.Store(moveKey)
			return mark
		}
	}
	return nil
}

// split is claim for searches with helpers. The first move of a list is left in
// place, since it usually makes the rest unnecessary.
func (w *worker) split(key uint64, list *moveList, n, depth int) *atomic.Uint64 {
	if w.marks == nil || depth < minSplitDepth || n == 0 {
		return nil
	}
	return w.marks.claim(key, list, n)
}

func unmark(mark *atomic.Uint64) {
	if mark != nil {
		mark.Store(0)
	}
}

// replyKey names the list of replies to our move in a position.
func replyKey(key uint64, ours battle.Move) uint64 { return key ^ cellKeys[wall-cell(ours)] }
