package nn

// A Trainer fits a model to samples, by gradient descent on the cross-entropy.
type Trainer struct {
	*Model
	gradients          *Model // of the loss, for each weight
	adam               adam
	rows, rowGradients [][firstUnits]float32
	// The middle weights, with a row for each unit of the second layer.
	middleRows, middleGradients [secondUnits][firstUnits]float32

	policyGradients *policyModel
	policyAdam      adam
}

// NewTrainer starts from a copy of m.
func NewTrainer(m *Model) *Trainer {
	t := &Trainer{
		Model: m.Clone(), gradients: newModel(m.set), adam: newAdam(len(m.all)), policyGradients: newPolicyModel(),
		rows: make([][firstUnits]float32, m.layout.rows()), rowGradients: make([][firstUnits]float32, m.layout.rows()),
	}
	t.policyAdam = newAdam(len(t.policyGradients.all))
	return t
}

// Step moves the weights once, and returns the batch's mean squared error before that.
func (t *Trainer) Step(batch []Sample, rate float64) (squared float64) {
	t.spreadWeights()
	for _, sample := range batch {
		squared += t.learn(sample, 1/float32(len(batch)))
	}
	t.collectGradients()
	t.smooth()
	t.adam.step(t.all, t.gradients.all, rate)
	return squared / float64(len(batch))
}

// spreadWeights lays the weights out in rows, and clears all gradients.
func (t *Trainer) spreadWeights() {
	t.expand(t.rows)
	for i, weight := range t.middle {
		t.middleRows[i%secondUnits][i/secondUnits] = weight
	}
	clear(t.rowGradients)
	clear(t.middleGradients[:])
	clear(t.gradients.all)
}

// collectGradients turns the gradients of the rows into those of the weights.
func (t *Trainer) collectGradients() {
	for r, b := range t.layout.blends {
		addScaled(t.gradients.knot(b.from), &t.rowGradients[r], 1-b.share)
		addScaled(t.gradients.knot(b.to), &t.rowGradients[r], b.share)
	}
	for i := range t.middle {
		t.gradients.middle[i] = t.middleGradients[i%secondUnits][i/secondUnits]
	}
}

// learn adds one sample's share of the gradients, and returns its mean squared error.
func (t *Trainer) learn(sample Sample, share float32) (squared float64) {
	var layers [MaxTreeSnakes]activations
	var chances [MaxTreeSnakes]float32
	for i := range sample {
		chances[i] = t.forward(&sample[i], &layers[i])
	}
	softmax(chances[:max(len(sample), 2)]) // a lone seat stands against a logit of 0
	for i := range sample {
		residual := chances[i] - sample[i].chance
		t.backward(&sample[i], &layers[i], residual*share)
		squared += float64(residual * residual)
	}
	return squared / float64(len(sample))
}

// activations are the units of both layers.
type activations struct {
	first  [firstUnits]float32
	second [secondUnits]float32
}

// forward returns the output for a seat.
func (t *Trainer) forward(s *Seat, a *activations) (output float32) {
	gather(&a.first, t.rows, s.rows[:len(t.layout.inputs)])
	clip(&a.first, maxUnit)
	output = t.bias[0]
	for v := range a.second {
		a.second[v] = min(max(t.biases[v]+dot(&a.first, &t.middleRows[v]), 0), maxUnit)
		output += a.second[v] * t.last[v]
	}
	return output
}

// backward adds the gradients of the weights, given that of the output.
func (t *Trainer) backward(s *Seat, a *activations, gradient float32) {
	var unitGradients [firstUnits]float32
	t.gradients.bias[0] += gradient
	for v, unit := range &a.second {
		t.gradients.last[v] += gradient * unit
		if unit > 0 && unit < maxUnit {
			sumGradient := gradient * t.last[v]
			t.gradients.biases[v] += sumGradient
			addScaled(&unitGradients, &t.middleRows[v], sumGradient)
			addScaled(&t.middleGradients[v], &a.first, sumGradient)
		}
	}
	dropClipped(&unitGradients, &a.first, maxUnit)
	scatter(&unitGradients, t.rowGradients, s.rows[:len(t.layout.inputs)])
}

// smooth pulls neighbouring knots together, and cases towards zero, so that a rare value
// borrows from the common ones.
func (t *Trainer) smooth() {
	const pull = 3e-5
	for i, in := range t.layout.inputs {
		first := t.layout.firstKnot[i]
		for k := first; k < first+in.knots(); k++ {
			if in.cases {
				addScaled(t.gradients.knot(k), t.knot(k), pull)
			} else if k > first {
				gap := *t.knot(k)
				addScaled(&gap, t.knot(k-1), -1)
				addScaled(t.gradients.knot(k), &gap, pull)
				addScaled(t.gradients.knot(k-1), &gap, -pull)
			}
		}
	}
}
