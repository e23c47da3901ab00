package engine

import "snakepit/battle"

// moveList is up to four moves, the most promising first.
type moveList struct {
	moves [4]battle.Move
	count int
}

var everyMove = moveList{[4]battle.Move{battle.Up, battle.Down, battle.Left, battle.Right}, 4}

func (l *moveList) all() []battle.Move { return l.moves[:l.count] }

// promote brings m to the front, if it is in the list.
func (l *moveList) promote(m battle.Move) {
	for i := 1; i < l.count; i++ {
		if l.moves[i] == m {
			for ; i > 0; i-- {
				l.moves[i] = l.moves[i-1]
			}
			l.moves[0] = m
			return
		}
	}
}

// history counts how often each move from each cell turned out best.
type history [planeCells][4]int32

// reward has depths below one count as one, since extensions go below zero.
func (h *history) reward(from cell, m battle.Move, depth int) {
	const limit = 1 << 14
	bonus := int32(min(max(depth, 1)*max(depth, 1)*16, limit))
	for other := range h[from] {
		h[from][other] -= h[from][other] * bonus / limit
	}
	h[from][m] += bonus
}

// passable sets open to the cells that a head can enter on the next move.
func (b *board) passable(ply int, open *plane) {
	f := &b.frames[ply]
	*open = f.free
	for set := f.alive; set != 0; set = set.rest() {
		i := set.first()
		if s := &f.snakes[i]; s.leaving(ply) == int(s.tail) {
			open.add(b.trails[i][s.tail])
		}
	}
}

// exits counts the open cells beside c.
func (f *field) exits(c cell, open *plane) int32 {
	next := &f.next[c]
	return int32(open.bit(next[0]) + open.bit(next[1]) + open.bit(next[2]) + open.bit(next[3]))
}

// survives reports whether s lives through entering to, unless it meets a head.
func (b *board) survives(f *frame, s *snake, to cell, open *plane) bool {
	return open.has(to) && (s.health-1 > int16(b.damage[to]) || f.food.has(to))
}

// safeMoves lists the moves that snake i survives, ordered by history. It sorts
// without branches, since none here could be predicted.
func (w *worker) safeMoves(f *frame, i int, open *plane, list *moveList) {
	s := &f.snakes[i]
	next, past := &w.next[s.head], &w.history[min(i, 1)][s.head]
	safe := [4]uint32{open.bit(next[0]), open.bit(next[1]), open.bit(next[2]), open.bit(next[3])}
	if s.health-1 <= w.worstDamage {
		for m, to := range next {
			if !w.survives(f, s, to, open) {
				safe[m] = 0
			}
		}
	}
	// A rank is the history above the move's two bits, or 0 for an unsafe move.
	rank := func(m uint32) uint32 { return (uint32(past[m]+1)<<2 | m) & -safe[m] }
	a, b, c, d := rank(0), rank(1), rank(2), rank(3)
	a, b, c, d = max(a, b), min(a, b), max(c, d), min(c, d)
	a, c, b, d = max(a, c), min(a, c), max(b, d), min(b, d)
	b, c = max(b, c), min(b, c)
	list.moves = [4]battle.Move{battle.Move(a & 3), battle.Move(b & 3), battle.Move(c & 3), battle.Move(d & 3)}
	list.count = int(safe[0] + safe[1] + safe[2] + safe[3])
}
