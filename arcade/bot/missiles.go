package bot

import (
	"snakepit/arcade"
	"snakepit/grid"
)

// A barrage is the forecast for missiles.
type barrage struct {
	// growth errs on the safe side: every missile hits, those to come included.
	growth [maxSteps + 1]int16
	// loose are those in flight that the body as it lies will not stop.
	loose  []grid.Cell
	length int
}

func (b *barrage) forecast(v *arcade.View) {
	b.growth, b.loose, b.length = [maxSteps + 1]int16{}, b.loose[:0], v.Length
	for _, missile := range v.Missiles {
		hit := arcade.Side
		for i, c := range v.Body {
			if steps := c.X - missile.X; c.Y == missile.Y && steps >= 0 && steps < v.Length-i {
				hit = min(hit, steps)
			}
		}
		if hit == arcade.Side {
			b.loose, hit = append(b.loose, missile), 0
		}
		b.growth[max(hit, 1)] += arcade.Growth
	}
	for step := 2; step <= maxSteps; step++ {
		if (v.Frame+1+(step-2)*arcade.StepPeriod)%arcade.MissilePeriod == 0 {
			b.growth[step] += arcade.Growth
		}
	}
}

// hits has bit i set if loose missile i would hit a segment laid on a cell on a step.
func (b *barrage) hits(c cell, step int) (mask uint8) {
	at := c.point()
	for i, missile := range b.loose {
		if arrives := at.X - missile.X; at.Y == missile.Y && step <= arrives && arrives < step+b.length {
			mask |= 1 << i
		}
	}
	return mask
}
