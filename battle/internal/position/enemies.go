package position

import (
	"math"
	"slices"

	"snakepit/battle"
)

// Nearest returns the one among some enemies whose head is closest to ours.
func (p *Position) Nearest(st *PlyState, enemies SnakeSet) int {
	return p.nearestTo(st, st.snakes[Us].head, enemies)
}

func (p *Position) nearestTo(st *PlyState, c Cell, enemies SnakeSet) int {
	if enemies.Rest() == 0 {
		return enemies.First()
	}
	nearest, minGap := 0, math.MaxInt
	for ; enemies != 0; enemies = enemies.Rest() {
		i := enemies.First()
		if gap := p.distance(c, st.snakes[i].head); gap < minGap {
			nearest, minGap = i, gap
		}
	}
	return nearest
}

// Gap is the distance from our head to that of snake i.
func (p *Position) Gap(st *PlyState, i int) int {
	return p.distance(st.snakes[Us].head, st.snakes[i].head)
}

// EnemyWithin reports whether an enemy's head is at most that many moves from ours.
func (p *Position) EnemyWithin(st *PlyState, moves int) bool {
	for set := st.Alive.Rest(); set != 0; set = set.Rest() {
		if p.Gap(st, set.First()) <= moves {
			return true
		}
	}
	return false
}

// Daring returns a bit for each move by which a duel's enemy, if it is the shorter snake,
// enters a cell that our head can enter too.
func (p *Position) Daring(st *PlyState) (moves uint8) {
	const meetingGap = 2
	ours, theirs := &st.snakes[Us], &st.snakes[Us+1]
	if theirs.length >= ours.length || p.distance(ours.head, theirs.head) > meetingGap {
		return 0
	}
	for m, to := range &p.next[theirs.head] {
		if to != wall && slices.Contains(p.next[ours.head][:], to) {
			moves |= 1 << m
		}
	}
	return moves
}

// PlausibleMove guesses the move of a far enemy: it keeps room around its head,
// takes food beside it, avoids hazards, and otherwise moves towards us.
func (p *Position) PlausibleMove(st *PlyState, i int, open *Bitboard) (best battle.Move) {
	const exitRank, foodRank, hazardRank = 4, 6, -5
	s := &st.snakes[i]
	bestRank := int32(-1 << 30)
	for m, to := range &p.next[s.head] {
		if !p.survives(st, s, to, open) {
			continue
		}
		rank := exitRank*p.exits(to, open) + foodRank*int32(st.food.bit(to)) + hazardRank*int32(p.hazardsOf(st).harmful.bit(to)) -
			int32(p.distance(to, st.snakes[Us].head))
		if rank > bestRank {
			best, bestRank = battle.Move(m), rank
		}
	}
	return best
}
