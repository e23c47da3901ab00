package battle

import (
	"fmt"
	"slices"
)

// Cause is why a snake was eliminated.
type Cause uint8

// The causes, in the order in which a turn checks them.
const (
	survived Cause = iota
	Hazard
	OutOfHealth
	WallCollision
	SelfCollision
	SnakeCollision
	HeadCollision
)

var causeNames = []string{
	"none", "hazard", "out-of-health", "wall-collision",
	"snake-self-collision", "snake-collision", "head-collision",
}

// String returns the name that the official rules give the cause.
func (c Cause) String() string { return nameOf(c, causeNames) }

// MarshalText writes the cause's name.
func (c Cause) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// Elimination records a death.
type Elimination struct {
	Snake Snake // as it was after its last move
	Cause Cause
	By    string // for collisions with a snake, the ID of the one that was hit
}

// fate is what a turn has done to a snake so far.
type fate struct {
	cause Cause
	by    string
}

// Step plays the part of a turn that involves no chance: moves[i] is the move of
// Snakes[i]. It changes s in place, and returns the snakes that it removed.
// [Game.Play] adds new food and hazards as well.
//
// Step panics unless there is one move for each snake.
func (s *State) Step(moves []Move) []Elimination {
	if len(moves) != len(s.Snakes) {
		panic(fmt.Sprintf("battle: %d moves for %d snakes", len(moves), len(s.Snakes)))
	}
	fates := make([]fate, len(s.Snakes), MaxSnakes)
	s.moveSnakes(moves)
	s.applyHazards(fates)
	s.feedSnakes()
	s.eliminateStarvedAndStrayed(fates)
	s.eliminateCollided(fates)
	dead := s.removeDead(fates)
	if s.Ruleset.Constricts() {
		s.constrict()
	}
	s.Turn++
	return dead
}

func (s *State) moveSnakes(moves []Move) {
	for i := range s.Snakes {
		snake := &s.Snakes[i]
		head := s.Next(snake.Head(), moves[i])
		copy(snake.Body[1:], snake.Body)
		snake.Body[0] = head
		snake.Health--
	}
}

func (s *State) applyHazards(fates []fate) {
	for i := range s.Snakes {
		snake := &s.Snakes[i]
		if damage, hit := s.damageAt(snake.Head()); hit {
			snake.Health = min(max(snake.Health-damage, 0), MaxHealth)
			if snake.Health == 0 {
				fates[i].cause = Hazard
			}
		}
	}
}

// damageAt adds up the hazard layers at p. Food shields a head from all of them.
func (s *State) damageAt(p Point) (damage int, hit bool) {
	if len(s.Hazards) == 0 || slices.Contains(s.Food, p) {
		return 0, false
	}
	for _, h := range s.Hazards {
		if h == p {
			damage += min(max(s.HazardDamage, -MaxHealth), MaxHealth)
			hit = true
		}
	}
	return damage, hit
}

func (s *State) feedSnakes() {
	s.Food = slices.DeleteFunc(s.Food, func(food Point) (eaten bool) {
		for i := range s.Snakes {
			if snake := &s.Snakes[i]; snake.Head() == food {
				snake.Health = MaxHealth
				snake.Body = append(snake.Body, snake.Tail())
				eaten = true
			}
		}
		return eaten
	})
}

func (s *State) eliminateStarvedAndStrayed(fates []fate) {
	for i, snake := range s.Snakes {
		switch {
		case fates[i].cause != survived:
		case snake.Health <= 0:
			fates[i].cause = OutOfHealth
		case !s.Contains(snake.Head()):
			fates[i].cause = WallCollision
		}
	}
}

// eliminateCollided judges all snakes against the same field, so that one which
// dies in a collision still kills, and one which died earlier does not.
func (s *State) eliminateCollided(fates []fate) {
	field := make([]int, 0, MaxSnakes)
	for i := range s.Snakes {
		if fates[i].cause == survived {
			field = append(field, i)
		}
	}
	// The longest snake that was hit gets the credit.
	slices.SortStableFunc(field, func(a, b int) int { return len(s.Snakes[b].Body) - len(s.Snakes[a].Body) })
	for _, i := range field {
		fates[i] = s.collision(i, field)
	}
}

func (s *State) collision(i int, field []int) fate {
	snake := &s.Snakes[i]
	if slices.Contains(snake.Body[1:], snake.Head()) {
		return fate{SelfCollision, snake.ID}
	}
	for _, j := range field {
		if other := &s.Snakes[j]; j != i && slices.Contains(other.Body[1:], snake.Head()) {
			return fate{SnakeCollision, other.ID}
		}
	}
	for _, j := range field {
		if other := &s.Snakes[j]; j != i && other.Head() == snake.Head() && len(other.Body) >= len(snake.Body) {
			return fate{HeadCollision, other.ID}
		}
	}
	return fate{}
}

func (s *State) removeDead(fates []fate) (dead []Elimination) {
	living := s.Snakes[:0]
	for i, snake := range s.Snakes {
		if fates[i].cause == survived {
			living = append(living, snake)
		} else {
			dead = append(dead, Elimination{snake, fates[i].cause, fates[i].by})
		}
	}
	s.Snakes = living
	return dead
}

func (s *State) constrict() {
	s.Food = s.Food[:0]
	for i := range s.Snakes {
		snake := &s.Snakes[i]
		snake.Health = MaxHealth
		if !snake.tailStacked() {
			snake.Body = append(snake.Body, snake.Tail())
		}
	}
}
