package engine

import (
	"snakepit/battle"
	"snakepit/battle/internal/position"
)

// history counts how often each move from each cell turned out best.
type history [position.MaxCells][4]int32

// reward notes that m was best. A depth below one counts as one, since extensions go below zero.
func (h *history) reward(from position.Cell, m battle.Move, depth int) {
	const limit = 1 << 14
	bonus := int32(min(max(depth, 1)*max(depth, 1)*16, limit))
	for other := range h[from] {
		h[from][other] -= h[from][other] * bonus / limit
	}
	h[from][m] += bonus
}

// safeMoves lists the moves that snake i survives, with the best history first.
func (w *worker) safeMoves(st *position.PlyState, i int, open *position.Bitboard, list *position.MoveList) {
	w.SafeMoves(st, i, open, &w.history[min(i, 1)][st.Head(i)], list)
}

// hints order the moves of a duel's position that the table lacks. Long snakes seldom reach
// one position by two lines, but often the same two cells, and then the same moves tend to be
// best. Only an entry's move and refutations are used.
type hints [1 << hintBits]entry

const hintBits = 14

func (h *hints) slot(ours, theirs position.Cell, ply int) *entry {
	const cellBits, mixer = 10, 0x9e3779b97f4a7c15
	return &h[((uint64(ply)<<cellBits|uint64(ours))<<cellBits|uint64(theirs))*mixer>>(64-hintBits)]
}
