// Package foodrace foresees which snake gets which food, for the evaluation of royale.
//
// The race is greedy. The snake that is nearest to any food eats it, and goes on from there.
// Of two that arrive together the longer eats, and of two equals neither does.
package foodrace

// A race holds at most so many snakes and so much food.
const (
	MaxSnakes = 4
	MaxFood   = 16
)

// Never is a turn later than any in a race.
const Never = 255

// Quarters is the most that a meal is worth.
const Quarters = 4

// A meal loses a quarter for each of these turns that it comes after, since much can happen by then.
const soonTurn, lateTurn = 4, 9

// A Food is one that snakes race for.
type Food struct {
	X, Y  int16
	Depth int16            // steps from the nearest cell outside hazards
	Turns [MaxSnakes]int16 // on which each snake can be there, or Never
}

// A Racer is a snake in the race.
type Racer struct {
	Length int16
	// Worth adds up its meals, in quarters. One that it contests with an equal counts for one.
	Worth int16
	// MealTurn and MealDepth are those of its first meal, or Never.
	MealTurn, MealDepth int16
	// Lateness is below zero for a snake that eats: minus the turns by which it beats all others
	// to its first meal. For any other, it is the fewest half turns by which it misses one.
	Lateness int16
}

// Racers holds every snake. One that is dead has the length 0, and Never reaches food.
type Racers [MaxSnakes]Racer

// Run races for some food, and uses it up. The racers need only their lengths.
func (all *Racers) Run(food []Food) {
	for i := range all {
		all[i] = Racer{Length: all[i].Length, MealTurn: Never, MealDepth: Never, Lateness: Never}
	}
	for len(food) > 0 {
		snake, next := all.first(food)
		meal := food[next]
		if meal.Turns[snake] >= Never {
			return
		}
		food[next], food = food[len(food)-1], food[:len(food)-1]
		if margin := all.contest(snake, &meal); margin > 0 {
			all[snake].eat(&meal, meal.Turns[snake], margin)
			goOn(snake, &meal, food)
		} else {
			all.share(snake, &meal)
		}
	}
}

// first returns the next snake to reach a food, and that food's index. It takes the lowest key:
//
//	turn | 1023 - length: 10 bits | food: 4 bits | snake: 2 bits
func (all *Racers) first(food []Food) (snake, index int) {
	const turnShift, lengthShift, foodShift, maxLength = 16, 6, 2, 1023
	lowest := int32(1 << 30)
	for i := range all {
		base := max(maxLength-int32(all[i].Length), 0)<<lengthShift | int32(i)
		for f := range food {
			lowest = min(lowest, int32(food[f].Turns[i])<<turnShift|base|int32(f)<<foodShift)
		}
	}
	return int(lowest % MaxSnakes), int(lowest >> foodShift % MaxFood)
}

// contest notes how late the others are, and returns the turns by which the first snake
// beats them all. Being longer counts for one.
func (all *Racers) contest(first int, meal *Food) (margin int16) {
	margin = Never
	for i := range all {
		if i == first {
			continue
		}
		behind, shorter := meal.Turns[i]-meal.Turns[first], above(all[first].Length, all[i].Length)
		margin = min(margin, behind+shorter)
		all[i].Lateness = min(all[i].Lateness, 2*behind+shorter)
	}
	return margin
}

func (r *Racer) eat(meal *Food, turn, margin int16) {
	if r.MealTurn == Never {
		r.MealTurn, r.MealDepth, r.Lateness = turn, meal.Depth, -margin
	}
	r.Length++
	r.Worth += Quarters - above(turn, soonTurn) - above(turn, lateTurn) - above(meal.Depth, 1)
}

// above returns 1 if a is above b, and otherwise 0.
func above(a, b int16) int16 { return min(max(a-b, 0), 1) }

// share gives a quarter to each of the equals who reach a meal first.
func (all *Racers) share(first int, meal *Food) {
	for i := range all {
		if meal.Turns[i] == meal.Turns[first] && all[i].Length == all[first].Length {
			all[i].Worth, all[i].Lateness = all[i].Worth+1, min(all[i].Lateness, 0)
		}
	}
}

// goOn lets a snake start from its meal, by the shortest way on an empty board.
func goOn(snake int, meal *Food, food []Food) {
	for f := range food {
		dx, dy := food[f].X-meal.X, food[f].Y-meal.Y
		food[f].Turns[snake] = min(meal.Turns[snake]+max(dx, -dx)+max(dy, -dy), Never)
	}
}
