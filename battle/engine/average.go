package engine

import (
	"snakepit/battle"
	"snakepit/battle/internal/nn"
)

// The search plays no new food, so by its last position alone, eating now is no better than
// eating in ten turns, and nor is holding the middle. A deep search then puts both off for
// ever. So in a plain duel the value of a position is partly its own estimate, and a line
// counts for every turn on which it stands well. Forced results pass unchanged.
const (
	// The own estimate's part is ownShare in 1<<shareBits.
	ownShare  = 28
	shareBits = 8
	restShare = 1<<shareBits - ownShare
	// averagedPlies leaves a quarter of the weight to the end of a line, however long it is.
	averagedPlies = 12
)

// isPlainDuel reports whether two snakes play with food, and with no hazards but royale's.
// Averaging gained nothing in other games.
func isPlainDuel(s *battle.State) bool {
	return len(s.Snakes) == 2 && !s.Ruleset.Constricts() && (len(s.Hazards) == 0 || nn.Shrinks(s.Rules)) && s.Map != battle.SnailMap
}

// playsPlainDuel decides both whether keys cover the whole board and whether the table may be kept.
func (j *job) playsPlainDuel() bool { return j.plays && isPlainDuel(j.state) }

// firstAveragedPly is later on a crowded board, where the next turns are decided by exact play.
func firstAveragedPly(s *battle.State) int {
	const percentPerPly = 4
	return 1 + max(snakePercent(s)-roomySnakePercent, 0)/percentPerPly
}

// averages reports whether the value of a position at ply includes its own estimate.
func (w *worker) averages(ply int) bool {
	return w.playsDuel && ply >= w.firstAveraged && ply < w.firstAveraged+averagedPlies
}

// averagedNode is maxNode with the position's own estimate mixed in. The window is moved to
// the scores that would give alpha and beta, so that cutoffs stay exact.
func (w *worker) averagedNode(ply int, key uint64, depth int, alpha, beta Score) Score {
	own := w.estimate(ply, key)
	return average(own, w.maxNode(ply, key, depth, leastFor(own, alpha+1)-1, leastFor(own, beta)))
}

func average(own, searched Score) Score {
	if searched.Won() || searched.Lost() {
		return searched
	}
	return (own*ownShare + searched*restShare + 1<<shareBits/2) >> shareBits
}

// leastFor returns the least searched score whose average with own is at least target.
func leastFor(own, target Score) Score {
	if target > maxEstimate || target <= -maxEstimate {
		return target
	}
	needed := target<<shareBits - 1<<shareBits/2 - own*ownShare
	least := needed / restShare
	if least*restShare < needed {
		least++
	}
	return min(max(least, -maxEstimate), maxEstimate+1)
}
