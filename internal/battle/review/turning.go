package review

import (
	"context"
	"slices"

	"snakepit/battle"
	"snakepit/battle/arena"
	"snakepit/battle/engine"
)

// Kind says what went wrong at a turning point.
type Kind string

// The kinds.
const (
	Blunder  Kind = "blunder"   // the move loses by force, and another need not
	Timeout  Kind = "timeout"   // no answer came in time, so the previous move was repeated
	BadReply Kind = "bad-reply" // the same, for an answer that held no move
	CoinFlip Kind = "coin-flip" // the move left a fair guess, then or later, and that was lost
	BadLuck  Kind = "bad-luck"  // the move lost only to the food or hazards that then appeared
	Draw     Kind = "draw"      // the last snakes died together
)

// fairOdds is the share of the best move's odds that still makes a fair guess.
const fairOdds = 0.5

// TurningPoint is the last turn on which the snake could have saved the game.
type TurningPoint struct {
	Index int // in Review.Turns
	Kind  Kind
	// Better is the move that saves it. Unless its score is a win, that is an
	// estimate: the search found no loss.
	Better engine.MoveScore
	// Line is how the move that was played is punished.
	Line []map[string]battle.Move
	// Guess is set for a coin flip. It is on a later turn, unless the log has no
	// turn on which the guess could be avoided.
	Guess *Guess
}

// Guess is a turn on which every move could lose, and the snake chose fairly.
type Guess struct {
	Index int         // in Review.Turns
	Lucky battle.Move // what would have beaten the enemies' answer
}

// findTurningPoint walks back from the end for as long as every move is lost.
func (r *reviewer) findTurningPoint(ctx context.Context) error {
	last := len(r.Turns) - 1
	if death, _ := r.Game.Death(r.SnakeID); death < 0 {
		if last < 0 || r.Turns[last].Played != nil {
			return nil // it won
		}
		if err := r.settle(ctx, last); err != nil || !r.Turns[last].lost() || r.Turns[last].Best().Odds >= fairOdds/2 {
			return err
		}
		last--
	}
	return r.walkBack(ctx, last)
}

// walkBack goes on past a lost guess, to the turn that made it necessary.
func (r *reviewer) walkBack(ctx context.Context, from int) error {
	for i := from; i >= 0; i-- {
		if err := r.settle(ctx, i); err != nil {
			return err
		}
		point, err := r.judge(ctx, i)
		if err != nil {
			return err
		}
		if point == nil {
			continue
		}
		if guessed := r.TurningPoint; guessed != nil && point.Kind == Blunder {
			point.Kind, point.Guess = CoinFlip, guessed.Guess
		}
		if r.TurningPoint = point; point.Kind != CoinFlip || point.Guess.Index != i {
			break
		}
	}
	return nil
}

// judge returns the turning point if turn i is one. The move played there is
// known to have led to death, or to a position where every move is lost.
func (r *reviewer) judge(ctx context.Context, i int) (*TurningPoint, error) {
	turn := &r.Turns[i]
	point := &TurningPoint{Index: i, Kind: Blunder}
	others := slices.DeleteFunc(slices.Clone(turn.Moves), func(m engine.MoveScore) bool { return m.Move == turn.Played.Move })
	var err error
	if k := slices.IndexFunc(others, func(m engine.MoveScore) bool { return !m.Score.Lost() }); k >= 0 {
		point.Better = others[k]
		point.Kind, err = r.confirm(ctx, i)
	} else if r.TurningPoint != nil {
		return nil, nil // a later guess has been found
	} else if point, err = r.judgeGuess(ctx, point, others); point == nil {
		return nil, err
	}
	point.Line = turn.Of(turn.Played.Move).Line
	switch turn.Played.Fault {
	case "":
	case arena.Timeout:
		point.Kind = Timeout
	default:
		point.Kind = BadReply
	}
	return point, err
}

// after returns the position that move m would have given against the enemies'
// real moves, without the food and hazards that came afterwards.
func (r *reviewer) after(i int, m battle.Move) (*battle.State, map[string]battle.Move) {
	turn := &r.Game.Turns[i]
	s, moves, byID := turn.State.Clone(), turn.Moves(), map[string]battle.Move{}
	moves[s.Index(r.SnakeID)] = m
	for k, snake := range s.Snakes {
		byID[snake.ID] = moves[k]
	}
	s.Step(moves)
	return s, byID
}

// prospects analyzes a position that after returned. It is nil if the game has ended.
func (r *reviewer) prospects(ctx context.Context, s *battle.State) (*Turn, error) {
	if s.Index(r.SnakeID) < 0 || len(s.Snakes) == 1 && len(r.Game.Snakes()) > 1 {
		return nil, nil
	}
	a, err := r.analyze(ctx, r.quick, s)
	if err == nil {
		a, err = r.harden(ctx, s, a)
	}
	return &Turn{Analysis: a}, err
}

// confirm proves with hindsight that the move played loses, where the search from
// turn i did not, and gives it that score and line. If the proof needs the food or
// hazards that came next, the move was only unlucky.
func (r *reviewer) confirm(ctx context.Context, i int) (Kind, error) {
	turn := &r.Turns[i]
	played := turn.Of(turn.Played.Move)
	if played.Score.Lost() && len(played.Line) > 0 {
		return Blunder, nil
	}
	s, moves := r.after(i, played.Move)
	kind, line := Blunder, []map[string]battle.Move{moves}
	switch {
	case len(s.Snakes) == 0 && len(r.Game.Snakes()) > 1 && !played.Score.Lost():
		kind = Draw
	case s.Index(r.SnakeID) < 0:
		played.Score = engine.LossIn(1)
	default:
		next, actual := &r.Turns[i+1], r.Game.Turns[i+1].State
		if !slices.Equal(s.Food, actual.Food) || !slices.Equal(s.Hazards, actual.Hazards) {
			var err error
			if next, err = r.prospects(ctx, s); err != nil || !next.lost() {
				return BadLuck, err
			}
		}
		longest := slices.MaxFunc(next.Moves, func(a, b engine.MoveScore) int { return int(a.Score - b.Score) })
		played.Score, line = engine.LossIn(longest.Score.Turns()+1), append(line, longest.Line...)
	}
	played.Line = line
	turn.Moves = append(slices.DeleteFunc(turn.Moves, func(m engine.MoveScore) bool { return m.Move == played.Move }), played)
	rank(turn.Moves)
	return kind, nil
}

// judgeGuess handles a turn on which all other moves lose to the best answer.
// It is a turning point if one of them would have beaten the answer that came.
func (r *reviewer) judgeGuess(ctx context.Context, point *TurningPoint, others []engine.MoveScore) (*TurningPoint, error) {
	turn := &r.Turns[point.Index]
	for _, m := range others {
		s, _ := r.after(point.Index, m.Move)
		next, err := r.prospects(ctx, s)
		if err != nil {
			return nil, err
		}
		if s.Index(r.SnakeID) < 0 || next != nil && next.lost() {
			continue
		}
		played := turn.Of(turn.Played.Move)
		if point.Better = m; played.Odds >= fairOdds*m.Odds && len(played.Line) > 0 {
			point.Kind = CoinFlip
			point.Guess = &Guess{point.Index, m.Move}
			return point, nil
		}
		_, err = r.confirm(ctx, point.Index)
		return point, err
	}
	return nil, nil
}
