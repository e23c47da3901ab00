package arena

import (
	"fmt"
	"math"
)

// SPRT is a sequential test of how much stronger the first player is.
type SPRT struct {
	Elo0  float64 `json:"elo0"`  // a lead this small should fail
	Elo1  float64 `json:"elo1"`  // a lead this large should pass
	Alpha float64 `json:"alpha"` // the chance that a lead of Elo0 passes
	Beta  float64 `json:"beta"`  // the chance that a lead of Elo1 fails
}

// Verdict is the answer of an SPRT.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
)

func (t *SPRT) validate() error {
	if ordered := -MaxElo <= t.Elo0 && t.Elo0 < t.Elo1 && t.Elo1 <= MaxElo; !ordered {
		return fmt.Errorf("elo0 is %v and elo1 is %v: elo0 must be the lower, and both within ±%d", t.Elo0, t.Elo1, MaxElo)
	}
	if chances := 0 < t.Alpha && t.Alpha < 0.5 && 0 < t.Beta && t.Beta < 0.5; !chances {
		return fmt.Errorf("alpha is %v and beta is %v: both must be above 0 and below 0.5", t.Alpha, t.Beta)
	}
	return nil
}

// Bounds returns the log-likelihood ratios at which the test fails and passes.
// They are a little wider than Wald's, which only approximate the error rates.
func (t *SPRT) Bounds() (lower, upper float64) { return math.Log(t.Beta), -math.Log(t.Alpha) }

func (t *SPRT) verdict(llr float64) Verdict {
	switch lower, upper := t.Bounds(); {
	case llr >= upper:
		return Passed
	case llr <= lower:
		return Failed
	}
	return Undecided
}

// pairs counts the rounds of a duel by the first player's points: 0, ½, 1, 1½ or 2.
type pairs [5]int

// llr is the log-likelihood ratio of the two hypotheses. Each is given the
// distribution of pairs that fits best, so no draw rate has to be assumed.
func (t *SPRT) llr(counts *pairs) float64 {
	return counts.misfit(scoreOf(t.Elo0)) - counts.misfit(scoreOf(t.Elo1))
}

// misfit returns the log-likelihood that is lost by requiring the given mean.
// The best fit divides each frequency by 1 + tilt*(score-mean), for the tilt at
// which the slope of that loss is zero.
func (p *pairs) misfit(mean float64) (loss float64) {
	offset := func(i int) float64 { return float64(i)/4 - mean }
	low, high := -1/(1-mean), 1/mean
	for range 30 {
		tilt, slope := (low+high)/2, 0.0
		for i, count := range p {
			slope += float64(count) * offset(i) / (1 + tilt*offset(i))
		}
		if slope > 0 {
			low = tilt
		} else {
			high = tilt
		}
	}
	for i, count := range p {
		loss += float64(count) * math.Log1p((low+high)/2*offset(i))
	}
	return loss
}
