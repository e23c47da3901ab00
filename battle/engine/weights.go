package engine

import "snakepit/battle"

// weightScale is the weight that is worth one point of Score.
const weightScale = 10

// weights holds what one unit of each feature is worth.
type weights [featureCount]int32

// weightSet gives each weight on an empty board, and on one half full of snakes.
type weightSet [featureCount]struct{ early, late int32 }

// weightBook has a set for each kind of game.
type weightBook struct {
	duel, crowd, solo, constrictor weightSet
}

// defaultWeights holds every weight of the evaluation.
var defaultWeights = weightBook{
	duel: weightSet{
		area:       {0, 132},
		wallArea:   {48, -93},
		hazardArea: {0, -100},
		tailReach:  {490, 830},
		cramp:      {-10, -97},
		foodOwned:  {39, 0},
		foodTurns:  {-60, -37},
		health:     {49, 6},
		hunger:     {-200, -100},
		lengthLead: {98, 87},
		drawn:      {-4000, -4000},
	},
	crowd: weightSet{
		area:       {0, 78},
		wallArea:   {8, -78},
		hazardArea: {0, -60},
		tailReach:  {420, 1070},
		cramp:      {-76, -189},
		foodOwned:  {82, 0},
		foodTurns:  {-67, -48},
		health:     {37, 12},
		hunger:     {-134, -59},
		lengthLead: {140, 215},
		extraEnemy: {-3000, -3000},
		drawn:      {-4000, -4000},
	},
	// Alone, a snake lasts longest by eating as late as it can.
	solo: weightSet{
		area:       {10, 10},
		tailReach:  {2000, 2000},
		cramp:      {-20, -20},
		hunger:     {-300, -300},
		lengthLead: {-300, -600},
	},
	// Here lengths stay equal and any meeting of heads is a draw. A snake that
	// feared one as much as in a duel would be pushed into a corner.
	constrictor: weightSet{
		area:       {62, 152},
		imbalance:  {-70, -37},
		wallArea:   {-47, -17},
		extraEnemy: {-3000, -3000},
		drawn:      {-600, -100},
	},
}

// weightsFor picks the set for a game, and blends it once for the whole search:
// a board fills too slowly for that to matter within one.
func (book *weightBook) weightsFor(s *battle.State) (w weights) {
	set := &book.duel
	switch {
	case s.Ruleset.Constricts():
		set = &book.constrictor
	case len(s.Snakes) == 1:
		set = &book.solo
	case len(s.Snakes) > 2:
		set = &book.crowd
	}
	half, filled := int32(s.Width*s.Height+1)/2, int32(0)
	for _, snake := range s.Snakes {
		filled += int32(len(snake.Body))
	}
	for i, pair := range set {
		w[i] = pair.early + (pair.late-pair.early)*min(filled, half)/half
	}
	if s.Ruleset.Wraps() {
		w[wallArea] = 0
	}
	return w
}
