package measure

import (
	"encoding/json"
	"math"
	"testing"

	"snakepit/internal/battle/review"
	"snakepit/internal/common/store"
)

// A sample is one snake's chance in one position, and how its game ended.
type sample struct {
	chance float64
	lead   float64
	worth  float64
	seed   uint64
	byTree bool
	gamble bool
}

// shortGames is how many constrictor games stand for one of another mode.
const shortGames = 6

// sampleSelfPlay judges every 15th position of some games, for each snake, with the quick
// search. A nil calibration stands for the built-in one.
func sampleSelfPlay(t *testing.T, m mode, first uint64, games int, calibration *review.Calibration) (samples []sample) {
	const stride = 15
	for seed := first; seed < first+uint64(games); seed++ {
		game := selfPlay(t, m, seed)
		if len(game.Last().State.Snakes) > 1 {
			continue // it was stopped at maxTurns
		}
		judge := review.NewJudge(game, 0)
		if calibration != nil {
			judge.Calibration = *calibration
		}
		for i := int(seed % stride); i < len(game.Turns)-1; i += stride {
			s := game.Turns[i].State
			for _, snake := range s.Snakes {
				j := mustJudge(t, judge, s, snake.ID, 1)
				samples = append(samples, sample{j.Chance(), review.CappedLead(s, snake.ID), m.worthOf(review.ResultOf(game, snake.ID)), seed, len(s.Snakes) > 2, j.Gamble})
			}
		}
	}
	return samples
}

// TestCalibration compares each tenth of predicted chance with the real rate of winning.
func TestCalibration(t *testing.T) {
	const tolerance = 0.08
	for _, m := range []mode{duels, standard, royale, constrictor, snail} {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			games := count(t, 360)
			if m.snakes > 2 {
				games = games * 2 / 3
			}
			if m == constrictor {
				games *= shortGames
			}
			if gap := logTenths(t, sampleSelfPlay(t, m, *firstSeed, games, nil)); gap > tolerance {
				t.Errorf("a tenth is off by %.1f points", 100*gap)
			}
		})
	}
}

// logTenths prints the reliability table, and returns its largest gap.
func logTenths(t *testing.T, samples []sample) (maxGap float64) {
	t.Helper()
	for tenth := range 10 {
		var count, predicted, won float64
		errorByGame := map[uint64]float64{}
		for _, s := range samples {
			if min(int(s.chance*10), 9) == tenth {
				count, predicted, won = count+1, predicted+s.chance, won+s.worth
				errorByGame[s.seed] += s.worth - s.chance
			}
		}
		if count == 0 {
			continue
		}
		// The positions of one game share its result, so the standard error counts games.
		variance := 0.0
		for _, e := range errorByGame {
			variance += e * e
		}
		t.Logf("%d0s: predicted %5.1f, real %5.1f ± %.1f, in %5.0f positions of %d games",
			tenth, 100*predicted/count, 100*won/count, 100*math.Sqrt(variance)/count, count, len(errorByGame))
		maxGap = max(maxGap, math.Abs(predicted-won)/count)
	}
	return maxGap
}

// worthOf counts a draw in constrictor as the engine does. They are common there, and a map
// fitted to wins alone would make it no mistake to turn a draw into a loss.
func (m mode) worthOf(result review.Result) float64 {
	const drawChance = 0.27
	switch {
	case result == review.Won:
		return 1
	case result == review.Drawn && m == constrictor:
		return drawChance
	}
	return 0
}

// TestFitCalibration writes the files in the review's folder calibration. It uses the seeds
// from 0, so that those of the other tests stay fresh.
func TestFitCalibration(t *testing.T) {
	games := count(t, 240)
	identity := review.Logistic{Slope: 1}
	raw := &review.Calibration{Paranoid: identity, Tree: identity}
	t.Run(standard.name, func(t *testing.T) {
		writeFit(t, standard, append(sampleSelfPlay(t, duels, 0, games, raw), sampleSelfPlay(t, standard, 0, games*2/3, raw)...))
	})
	// No ladder starts these with two snakes, so their duels are those that four leave behind.
	t.Run(royale.name, func(t *testing.T) { writeFit(t, royale, sampleSelfPlay(t, royale, 0, games, raw)) })
	t.Run(constrictor.name, func(t *testing.T) { writeFit(t, constrictor, sampleSelfPlay(t, constrictor, 0, games*shortGames, raw)) })
}

func writeFit(t *testing.T, m mode, samples []sample) {
	var paranoid, tree []sample
	for _, s := range samples {
		switch {
		case s.gamble || s.chance <= 0 || s.chance >= 1: // no map changes these
		case s.byTree:
			tree = append(tree, s)
		default:
			paranoid = append(paranoid, s)
		}
	}
	data, err := json.MarshalIndent(review.Calibration{Paranoid: fit(t, m, paranoid), Tree: fit(t, m, tree)}, "", "  ")
	if err == nil {
		err = store.WriteBytes("../calibration/"+m.name+".json", append(data, '\n'))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// fit is logistic regression, by Newton's method on one weight at a time.
func fit(t *testing.T, m mode, samples []sample) review.Logistic {
	const rounds, maxLogOdds = 100, 6 // a few extreme positions should not set the slope
	inputs := make([][4]float64, len(samples))
	for i, s := range samples {
		inputs[i] = [4]float64{min(max(math.Log(s.chance/(1-s.chance)), -maxLogOdds), maxLogOdds), s.lead, 1}
		if m == constrictor {
			inputs[i][3] = review.Evenness(inputs[i][0])
		}
	}
	weights := [4]float64{1}
	for step := range rounds * len(weights) {
		k, gradient, curvature := step%len(weights), 0.0, 1.0 // the 1 keeps an input that is always 0 at weight 0
		for i, x := range inputs {
			predicted := 1 / (1 + math.Exp(-weights[0]*x[0]-weights[1]*x[1]-weights[2]*x[2]-weights[3]*x[3]))
			gradient += (samples[i].worth - predicted) * x[k]
			curvature += predicted * (1 - predicted) * x[k] * x[k]
		}
		weights[k] += gradient / curvature
	}
	round := func(weight float64) float64 { return math.Round(weight*1000) / 1000 }
	fitted := review.Logistic{Slope: round(weights[0]), Lead: round(weights[1]), Offset: round(weights[2]), Even: round(weights[3])}
	t.Log("without a map:")
	logTenths(t, samples)
	for i, s := range samples {
		samples[i].chance = fitted.Apply(s.chance, s.lead)
	}
	t.Logf("with %+v:", fitted)
	logTenths(t, samples)
	return fitted
}
