package tune

import (
	"slices"

	"snakepit/battle"
	"snakepit/battle/engine"
	"snakepit/internal/battle/network"
)

// A label is the chance of winning, by Sutton's TD(λ): it blends what the search thought
// on that turn with the next turn's label. Results alone are too noisy, and searches alone
// would never learn what lies beyond their depth.
const (
	lambda = 0.75
	// fade draws labels towards an even chance, so that a sooner win is worth a little more.
	fade = 0.0005
)

// chances has one for each seat.
type chances [4]float64

// A view is a position as one snake sees it.
type view struct {
	seat   int
	inputs network.Inputs
	score  engine.Score
}

type turn struct {
	state  *battle.State
	views  []view
	counts bool // it is of the kind being trained
}

// A line is a stretch of self-play.
type line struct {
	turns  []turn
	ended  bool
	result chances
}

// estimate makes the chances add up to one, which cancels the gloom of searches that each
// assume the worst. A search that sees a loss may only have seen a guess, so it isn't sure.
func (t *turn) estimate() (c chances, sure bool) {
	const least = 1e-3
	total := 0.0
	for _, v := range t.views {
		c[v.seat] = max(v.score.Chance(), least)
		total += c[v.seat]
	}
	for seat := range c {
		c[seat] /= total
	}
	return c, !slices.ContainsFunc(t.views, func(v view) bool { return v.score.Lost() })
}

func (l *line) samples() (samples []network.Sample) {
	labels := l.result
	for i, t := range slices.Backward(l.turns) {
		estimate, sure := t.estimate()
		if i == len(l.turns)-1 && !l.ended {
			labels = estimate
		}
		for _, v := range t.views {
			label := &labels[v.seat]
			if *label += fade * (1/float64(len(t.views)) - *label); sure {
				*label += (1 - lambda) * (estimate[v.seat] - *label)
			}
			if t.counts {
				samples = append(samples, network.NewSample(&v.inputs, *label))
			}
		}
	}
	return samples
}
