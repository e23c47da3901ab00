package engine

import (
	"slices"

	"snakepit/battle"
)

// Products are converted to float64 here to forbid fused multiply-adds, which would make
// processors play differently.

// maxColumns covers every answer of three enemies with three moves each.
const maxColumns = 27

// payoffs is one simultaneous turn as a matrix game: we pick a row and the
// enemies a column, except that with chance slip they pick one at random.
type payoffs struct {
	moves         [4]battle.Move // by row
	value         [4][maxColumns]float64
	rows, columns int
	slip          float64
}

// solve returns the best mix of rows, what each row is worth against the
// enemies' best mix, and the value of the game. It uses regret matching: each
// side plays in proportion to what it would have gained so far, and the average
// of that play converges on an equilibrium.
func (p *payoffs) solve() (mix, worth [4]float64, value float64) {
	const rounds = 64
	var rowRegret, rowPlay [4]float64
	var columnRegret, columnPlay, columnGain [maxColumns]float64
	game := p.withSlips()
	match(columnPlay[:p.columns], columnRegret[:p.columns])
	var total float64
	for round := range rounds {
		var rowGain [4]float64
		for row := range p.rows {
			rowGain[row] = dot(game[row][:p.columns], columnPlay[:])
		}
		regret(rowRegret[:p.rows], rowPlay[:], rowGain[:])
		for column := range p.columns {
			columnGain[column] = 0
			for row := range p.rows {
				columnGain[column] -= float64(rowPlay[row] * game[row][column])
			}
		}
		regret(columnRegret[:p.columns], columnPlay[:], columnGain[:])
		weight := float64(max(round-rounds/4, 0)) // the first rounds are mostly noise
		total += weight
		for row := range p.rows {
			mix[row] += float64(weight * rowPlay[row])
			worth[row] += float64(weight * rowGain[row])
		}
	}
	for row := range p.rows {
		mix[row] /= total
		worth[row] /= total
	}
	return mix, worth, slices.Max(worth[:p.rows])
}

func (p *payoffs) withSlips() (game [4][maxColumns]float64) {
	for row := range p.rows {
		var mean float64
		for _, v := range p.value[row][:p.columns] {
			mean += v / float64(p.columns)
		}
		for column, v := range p.value[row][:p.columns] {
			game[row][column] = float64((1-p.slip)*v) + float64(p.slip*mean)
		}
	}
	return game
}

// regret adds what each option would have gained over play, and updates play.
func regret(regrets, play, gain []float64) {
	earned := dot(play[:len(regrets)], gain)
	for i := range regrets {
		regrets[i] = max(regrets[i]+gain[i]-earned, 0)
	}
	match(play[:len(regrets)], regrets)
}

// match makes play proportional to regrets, or even if there are none.
func match(play, regrets []float64) {
	var sum float64
	for _, r := range regrets {
		sum += r
	}
	for i := range play {
		if sum > 0 {
			play[i] = regrets[i] / sum
		} else {
			play[i] = 1 / float64(len(play))
		}
	}
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += float64(a[i] * b[i])
	}
	return sum
}
