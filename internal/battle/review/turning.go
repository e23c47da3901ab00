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
	BadLuck  Kind = "bad-luck"  // the move lost only to the food or hazards that appeared later
	Draw     Kind = "draw"      // the last snakes died together
	Hastened Kind = "hastened"  // in a crowd, every move loses if all enemies join up, but this one lost sooner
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
	err := r.walkBack(ctx, last)
	if err == nil && r.TurningPoint == nil {
		r.TurningPoint = r.lastHastening(last)
	}
	return err
}

// lastHastening is for a snake that never had a safe move, which in a crowd says
// little: the enemies seldom all turn on one snake.
func (r *reviewer) lastHastening(from int) *TurningPoint {
	for i := from; i >= 0 && r.Turns[i].lost(); i-- {
		turn := &r.Turns[i]
		if played, longest := turn.Of(turn.Played.Move), turn.longest(); len(r.Game.Turns[i].State.Snakes) > 2 && longest.Score > played.Score {
			return &TurningPoint{Index: i, Kind: blame(turn, Hastened), Better: longest, Line: played.Line}
		}
	}
	return nil
}

// blame puts a fault before any other kind, since the move was then not chosen.
func blame(turn *Turn, kind Kind) Kind {
	switch turn.Played.Fault {
	case "":
		return kind
	case arena.Timeout:
		return Timeout
	}
	return BadReply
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
		if point.Kind == Draw && point.Better.Score < r.drawScore() {
			break // the draw was the best that it had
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
// known to have led to the snake's death.
func (r *reviewer) judge(ctx context.Context, i int) (*TurningPoint, error) {
	turn := &r.Turns[i]
	before := turn.Of(turn.Played.Move)
	kind, err := r.confirm(ctx, i)
	if err != nil {
		return nil, err
	}
	played := turn.Of(turn.Played.Move)
	point := &TurningPoint{Index: i, Kind: kind, Line: played.Line}
	others := slices.DeleteFunc(slices.Clone(turn.Moves), func(m engine.MoveScore) bool {
		return m.Move == played.Move || kind == Draw && m.Score == r.drawScore() // the same draw by another way
	})
	if k := slices.IndexFunc(others, func(m engine.MoveScore) bool { return !m.Score.Lost() }); k >= 0 {
		point.Better = others[k]
	} else if r.TurningPoint != nil {
		return nil, nil // a later guess has been found
	} else if point, err = r.judgeGuess(ctx, point, before, others); point == nil {
		return nil, err
	}
	point.Kind = blame(turn, point.Kind)
	return point, nil
}

// drawn reports whether the snake died together with its last enemies.
func (r *reviewer) drawn() bool {
	death, _ := r.Game.Death(r.SnakeID)
	return death >= 0 && len(r.Game.Turns[death+1].State.Snakes) == 0 && len(r.Game.Turns[death].Eliminated) > 1
}

// drawScore is what the engine made of the last move of a drawn game.
func (r *reviewer) drawScore() engine.Score {
	last := &r.Turns[len(r.Turns)-1]
	return last.Of(last.Played.Move).Score
}

// judgeGuess handles a turn on which all other moves lose to the best answer.
// It is a turning point if one of them would have beaten the answer that came.
func (r *reviewer) judgeGuess(ctx context.Context, point *TurningPoint, played engine.MoveScore, others []engine.MoveScore) (*TurningPoint, error) {
	for _, m := range others {
		s, _ := r.after(point.Index, m.Move)
		next, err := r.prospects(ctx, s)
		if err != nil {
			return nil, err
		}
		if s.Index(r.SnakeID) < 0 || next != nil && next.lost() {
			continue
		}
		if point.Better = m; played.Odds >= fairOdds*m.Odds && len(played.Line) > 0 {
			point.Kind, point.Guess = CoinFlip, &Guess{point.Index, m.Move}
		}
		return point, nil
	}
	return nil, nil
}
