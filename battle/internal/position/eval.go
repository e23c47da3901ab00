package position

import (
	"math"

	"snakepit/battle/internal/nn"
)

const (
	// MaxEstimate bounds what Evaluate returns, which leaves the scores beyond it for forced results.
	MaxEstimate = 20000
	// ScorePerLogOdds makes an estimate of +400 a chance of 73%.
	ScorePerLogOdds = 400
)

// Chance returns the chance to win that a score stands for.
func Chance(score int32) float64 { return 1 / (1 + math.Exp(-float64(score)/ScorePerLogOdds)) }

// Evaluate estimates the position at ply, in which our game must not have ended.
// A score of 0 is an even chance, and higher is better for us.
func (p *Position) Evaluate(ply int) int32 {
	x, network := &p.inputs[Us], p.networks.Crowd
	rival := p.measureBasics(ply, Us, x)
	switch x[nn.Enemies] {
	case 0:
		return soloScore(sideOf(x, ours))
	case 1:
		network = p.networks.Duel
	}
	if network.Reads != nn.BasicSet {
		p.measureFurther(ply, rival, x)
	}
	return bounded(scoreOf(network.Run(x)))
}

// EvaluateSeats scores the position for each of two to four living snakes, for the tree search.
// Their chances to win are the softmax of the scores. Only their differences are trained, so
// all may lie far beyond MaxEstimate.
func (p *Position) EvaluateSeats(ply int) (scores [nn.MaxTreeSnakes]int32) {
	st, network := &p.states[ply], p.networks.Tree
	if st.Alive.Count() == 2 {
		network = p.networks.Duel
	}
	if network.Reads != nn.BasicSet {
		p.MeasureSeats(ply, network.Reads, &p.inputs)
	}
	for set := st.Alive; set != 0; set = set.Rest() {
		i := set.First()
		if network.Reads == nn.BasicSet {
			p.measureBasics(ply, i, &p.inputs[i])
		}
		scores[i] = scoreOf(network.Run(&p.inputs[i]))
		if p.networks.Tree.Policy == nil && !p.constricts {
			scores[i] += growthBonus * int32(st.snakes[i].length-p.states[0].snakes[i].length)
		}
		switch {
		case st.Alive.Count() == 2:
			scores[i] /= 2 // each score is already the log-odds against the other
		case network.Policy == nil:
			scores[i] = logChance(bounded(scores[i]))
		}
	}
	return scores
}

// SeatArea returns a living snake's territory in the last EvaluateSeats.
func (p *Position) SeatArea(i int) int16 { return p.inputs[i][nn.Area] }

// logChance returns the logarithm of a score's chance, on the scale of scores.
func logChance(score int32) int32 {
	return int32(math.Round(ScorePerLogOdds * math.Log(Chance(score))))
}

// growthBonus is added for each food eaten since the root, if the tree has only a network
// that learnt from paranoid play. It wins more when it values length above what those do.
const growthBonus = 60

func scoreOf(output int32) int32 { return int32(int64(output) * ScorePerLogOdds >> nn.OutputBits) }

func bounded(score int32) int32 { return min(max(score, -MaxEstimate), MaxEstimate) }

// soloScore is not trained. Alone, a snake lasts longest by keeping its tail in reach and
// eating as late as it can.
func soloScore(f *features) int32 {
	const tailWorth, shutInCost, hungerMargin, hungerCost, segmentCost = 200, 10, 10, 30, 40
	score := int(f[nn.Area]) + shutInCost*int(min(f[nn.Stall], 0)) -
		hungerCost*max(hungerMargin-int(f[nn.Slack]), 0) - segmentCost*int(f[nn.Length])
	if f[nn.OwnTailTurn] != nn.Never {
		score += tailWorth
	}
	return int32(max(score, -MaxEstimate))
}
