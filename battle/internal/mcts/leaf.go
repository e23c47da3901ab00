package mcts

import (
	"math"

	"snakepit/battle/internal/nn"
	"snakepit/battle/internal/position"
)

// drawChance is what dying together with the last enemies is worth, as in alpha-beta.
const drawChance = 0.27

// weights holds exp(-score/ScorePerLogOdds). Products make it the same on every processor.
var weights = func() (table [4096]float32) {
	const x = 1.0 / position.ScorePerLogOdds
	const ratio = 1 - x + x*x/2 - x*x*x/6 + x*x*x*x/24
	for score, weight := 0, 1.0; score < len(table); score, weight = score+1, weight*ratio {
		table[score] = float32(weight)
	}
	return table
}()

// softmax returns shares that add up to one, for the scores of a set.
func softmax(scores *[4]int32, set position.SnakeSet) (shares [4]float32) {
	var highest int32 = math.MinInt32
	for rest := set; rest != 0; rest = rest.Rest() {
		highest = max(highest, scores[rest.First()&3])
	}
	for rest := set; rest != 0; rest = rest.Rest() {
		i := rest.First() & 3
		shares[i] = weights[min(highest-scores[i], int32(len(weights)-1))]
	}
	total := shares[0] + shares[1] + shares[2] + shares[3]
	return [4]float32{shares[0] / total, shares[1] / total, shares[2] / total, shares[3] / total}
}

// evaluate returns the chances at the end of the path, and whether the path has to end there.
func (s *Sampler) evaluate(ply int) (value Chances, terminal bool) {
	alive := s.at(ply).Alive
	s.work += int64(max(alive.Count(), 1))
	switch alive.Count() {
	case 0:
		for set := s.board.At(ply - 1).Alive; set != 0; set = set.Rest() {
			value[set.First()] = drawChance
		}
		return value, true
	case 1:
		value[alive.First()] = 1
		return value, true
	}
	scores := s.board.EvaluateSeats(ply)
	value = softmax(&scores, alive)
	s.bias(&value, alive)
	return value, ply == len(s.path)
}

// expand gives a node's statistics the safe moves, with their priors. It waits for the
// node's second visit, since many have no other.
func (s *Sampler) expand(n *node, ply int) {
	alive, policy := s.at(ply).Alive, s.tree.networks.Tree.Policy
	s.board.ListOptions(ply, &s.options)
	if policy != nil {
		s.board.MeasureOptions(ply, &s.options)
		s.work += int64(alive.Count())
	}
	n.expanded, n.stats = true, [MaxSnakes]moveStats{}
	for ; alive != 0; alive = alive.Rest() {
		i := alive.First()
		o, c := &s.options[i], float32(blindExploration)
		var scores [4]int32
		if policy != nil && o.Count > 1 {
			c = explorationAt(n.value[i])
			for m := range o.Count {
				scores[m] = int32(int64(policy.Run(&o.Inputs[m])) * position.ScorePerLogOdds >> nn.PolicyBits)
			}
		}
		n.stats[i].start(&o.MoveList, softmax(&scores, 1<<max(o.Count, 1)-1), n.value[i], c)
		if policy != nil && o.Count > 1 && s.tree.fearsAt(ply) && i != s.tree.Snake {
			n.stats[i].frighten(o.Inputs[:o.Count])
		}
	}
}
