package review

import (
	_ "embed"
	"encoding/json"
	"math"

	"snakepit/battle"
)

// Calibration turns the engine's chances into rates of winning. Each of its two searches has
// a bias of its own, and so a map of its own.
type Calibration struct {
	Paranoid Logistic `json:"paranoid"`
	Tree     Logistic `json:"tree"`
}

// Logistic is Platt scaling with two more inputs: the log-odds of winning are a weighted sum
// of the engine's log-odds, their Evenness, the snake's CappedLead, and 1.
type Logistic struct {
	Slope  float64 `json:"slope"`
	Even   float64 `json:"even,omitempty"`
	Lead   float64 `json:"lead"`
	Offset float64 `json:"offset"`
}

// Apply maps a chance. It leaves 0 and 1 as they are.
func (l Logistic) Apply(chance, lead float64) float64 {
	if chance <= 0 || chance >= 1 {
		return min(max(chance, 0), 1)
	}
	raw := math.Log(chance / (1 - chance))
	// The conversions forbid fused multiply-adds, which only some processors would make.
	logOdds := float64(l.Slope*raw) + float64(l.Even*Evenness(raw)) + float64(l.Lead*lead) + l.Offset
	return 1 / (1 + math.Exp(-logOdds))
}

// Evenness is 1 at an even chance, and falls to 0 at log-odds of 1 either way. The networks take
// a draw for half a win, so in constrictor an even chance often stands for a draw.
func Evenness(logOdds float64) float64 { return max(1-math.Abs(logOdds), 0) }

// calibrationFor returns the maps for the game that s is from. They are fitted to the networks for
// Standard, royale and constrictor on a board of medium size, so other games keep the engine's chances.
func calibrationFor(s *battle.State) Calibration {
	const fewestCells, tooManyCells = 9 * 9, 15 * 15
	cells, shrinks := s.Width*s.Height, s.Ruleset == battle.Royale || s.Map == battle.RoyaleMap
	switch {
	case s.Map == battle.SnailMap || cells < fewestCells || cells >= tooManyCells:
		return uncalibrated
	case s.Ruleset == battle.Constrictor:
		return constrictorCalibration
	case s.Ruleset != battle.Standard && s.Ruleset != battle.Royale:
		return uncalibrated
	case shrinks && s.HazardDamage > 0 && s.HazardDamage < battle.MaxHealth-1: // other hazards get Standard's networks
		return royaleCalibration
	case shrinks || len(s.Hazards) > 0:
		return uncalibrated
	}
	return standardCalibration
}

// CappedLead is a snake's lead in length, up to four either way. The networks for up to four
// snakes rate a lead above what it wins between deep searches. In a larger crowd it is 0.
// It is the same for every move of a position, so it makes no move a mistake.
func CappedLead(s *battle.State, id string) float64 {
	const limit, mostSnakes = 4, 4
	if len(s.Snakes) > mostSnakes {
		return 0
	}
	return float64(min(max(LengthLead(s, id), -limit), limit))
}

// TestFitCalibration in package measure writes these files. It has to be run again when the networks change.
var (
	//go:embed calibration/standard.json
	standardJSON []byte
	//go:embed calibration/royale.json
	royaleJSON []byte
	//go:embed calibration/constrictor.json
	constrictorJSON []byte
)

var (
	standardCalibration    = mustParseCalibration(standardJSON)
	royaleCalibration      = mustParseCalibration(royaleJSON)
	constrictorCalibration = mustParseCalibration(constrictorJSON)
	uncalibrated           = Calibration{Paranoid: Logistic{Slope: 1}, Tree: Logistic{Slope: 1}}
)

func mustParseCalibration(data []byte) (c Calibration) {
	if err := json.Unmarshal(data, &c); err != nil {
		panic(err)
	}
	return c
}
