package battle

import (
	"errors"
	"fmt"
)

// Validate returns an error that names the first thing about s that no game
// could produce, or that is past the limits. Other methods assume a valid state.
func (s *State) Validate() error {
	if err := checkLimits(s.Width, s.Height, len(s.Snakes)); err != nil {
		return err
	}
	if err := s.validateFood(); err != nil {
		return err
	}
	var taken cellSet
	for i, snake := range s.Snakes {
		if s.Index(snake.ID) != i {
			return fmt.Errorf("two snakes have the id %.40q", snake.ID)
		}
		if err := s.validateSnake(snake, &taken); err != nil {
			return fmt.Errorf("snake %.40q: %w", snake.ID, err)
		}
	}
	return nil
}

func checkLimits(width, height, snakes int) error {
	if width < 1 || height < 1 || width > MaxSize || height > MaxSize {
		return fmt.Errorf("the board is %dx%d: width and height must be from 1 to %d", width, height, MaxSize)
	}
	if snakes > MaxSnakes {
		return fmt.Errorf("there are %d snakes: the limit is %d", snakes, MaxSnakes)
	}
	return nil
}

func (s *State) validateFood() error {
	var seen cellSet
	for _, p := range s.Food {
		if !s.Contains(p) {
			return fmt.Errorf("food at %v is off the %dx%d board", p, s.Width, s.Height)
		}
		if seen.has(p) {
			return fmt.Errorf("food at %v is listed twice", p)
		}
		seen.add(p)
	}
	return nil
}

func (s *State) validateSnake(snake Snake, taken *cellSet) error {
	switch {
	case len(snake.Body) == 0:
		return errors.New("its body is empty")
	case len(snake.Body) > MaxLength:
		return fmt.Errorf("it has %d segments: the limit is %d", len(snake.Body), MaxLength)
	case snake.Health < 1 || snake.Health > MaxHealth:
		return fmt.Errorf("its health is %d: a living snake has 1 to %d", snake.Health, MaxHealth)
	}
	cells := snake.Cells()
	for i, p := range cells {
		switch {
		case !s.Contains(p):
			return fmt.Errorf("its segment at %v is off the %dx%d board", p, s.Width, s.Height)
		case taken.has(p):
			return fmt.Errorf("its segment at %v lies on another segment", p)
		case i > 0 && s.Distance(cells[i-1], p) != 1:
			return fmt.Errorf("its segments at %v and %v do not touch", cells[i-1], p)
		}
		taken.add(p)
	}
	return nil
}
