package review

import (
	"cmp"
	"context"
	"slices"

	"snakepit/battle"
	"snakepit/battle/engine"
	"snakepit/internal/battle/gamelog"
)

// This file turns the engine's searches into chances to win.

// Judgement is the chance to win after each move of one position.
type Judgement struct {
	// Chances is indexed by move, and runs from 0 to 1. A snake that plays alone has 1
	// unless the move is proven to lose.
	Chances [4]float64
	// Moves holds the paranoid search's score and the expected line, also by move.
	Moves    [4]engine.MoveScore
	BestMove battle.Move
	Depth    int
	// Gamble is set when every move loses to an enemy who could see it, and the chances
	// come from the odds against one who cannot.
	Gamble bool
	byTree bool
	snakes int
}

// Chance returns the chance to win after the best move.
func (j *Judgement) Chance() float64 { return j.Chances[j.BestMove] }

// Best returns the best move.
func (j *Judgement) Best() engine.MoveScore { return j.Moves[j.BestMove] }

// Of returns the engine's view of a move, also of one that is fatal at once.
func (j *Judgement) Of(m battle.Move) engine.MoveScore { return j.Moves[m] }

// minCost is the least chance that a mistake throws away: a fifth of an even chance. That
// is 10 points in a duel, and 5 among four snakes or more.
func (j *Judgement) minCost() float64 { return 0.2 / float64(min(max(j.snakes, 2), 4)) }

// lost reports whether every move loses to enemies who could see it.
func (j *Judgement) lost() bool { return allLost(j.Moves[:]) }

func allLost(moves []engine.MoveScore) bool {
	return !slices.ContainsFunc(moves, func(m engine.MoveScore) bool { return !m.Score.Lost() })
}

// pickBest sets BestMove. Among equal chances it takes the soonest win or the latest loss.
func (j *Judgement) pickBest() {
	for m := range battle.Move(4) {
		if cmp.Or(cmp.Compare(j.Chances[m], j.Chance()), cmp.Compare(j.Moves[m].Score, j.Best().Score)) > 0 {
			j.BestMove = m
		}
	}
}

// Judge judges the positions of one game.
type Judge struct {
	// Calibration is the built-in one, unless it is replaced.
	Calibration Calibration
	nodes       int64
	solo        bool
}

// NewJudge returns a judge whose quick search has that many nodes, or for 0 as many as suit the board.
func NewJudge(game *gamelog.Game, nodes int64) *Judge {
	const slowBoardNodes = 1000 // the tree search needs this many
	if nodes == 0 {
		nodes = DefaultNodes
		if isSlowBoard(game.Turns[0].State) {
			nodes = slowBoardNodes
		}
	}
	return &Judge{Calibration: calibrationFor(game.Turns[0].State), nodes: nodes, solo: len(game.Snakes()) == 1}
}

// isSlowBoard reports whether the engine lacks its fast path here, and so is five times slower.
func isSlowBoard(s *battle.State) bool {
	return max(s.Width, s.Height) > 11 || s.Ruleset.Wraps() && s.Width*s.Height != 11*11
}

// Position judges s for the snake with that ID, with factor times the nodes of the quick search.
func (j *Judge) Position(ctx context.Context, s *battle.State, id string, factor int) (Judgement, error) {
	if err := ctx.Err(); err != nil {
		return Judgement{}, err
	}
	raw, err := engine.New(engine.Options{Nodes: j.nodes * int64(factor)}).Judge(ctx, s, s.Index(id))
	if err == nil && raw.Depth == 0 && raw.Snakes == nil { // in a large crowd, one turn can take more than the budget
		raw, err = oneTurn.Judge(ctx, s, s.Index(id))
	}
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return Judgement{}, err
	}
	result := Judgement{BestMove: raw.Best, Depth: raw.Depth, byTree: raw.Snakes != nil, snakes: len(s.Snakes)}
	for m, move := range raw.Moves {
		result.Moves[m] = engine.MoveScore{Move: battle.Move(m), Score: move.Score, Odds: move.Odds, Line: move.Line}
		switch {
		case j.solo && !move.Score.Lost():
			result.Chances[m] = 1
		case result.byTree:
			result.Chances[m] = j.Calibration.Tree.Apply(treeChance(move, raw.Moves[raw.Best]), CappedLead(s, id))
		default:
			result.Chances[m] = j.Calibration.Paranoid.Apply(move.Chance, CappedLead(s, id))
		}
	}
	return result, j.priceLosses(ctx, &result, s, id)
}

// treeChance is the chance that the tree search gives a move. The engine may halve it if enemies
// who joined up could force a loss. But whether it sees a distant loss depends on where its
// search stopped, and a little deeper the other moves often lose too. So only a near loss
// counts against a move here. No move is put above the engine's choice, unless that choice is
// itself a near loss: the engine then only prefers it because it has halved the others too.
func treeChance(move, best engine.MoveChance) float64 {
	const nearTurns = 3
	losesSoon := func(m engine.MoveChance) bool { return m.Score.Lost() && m.Score.Turns() <= nearTurns }
	undiscounted := func(m engine.MoveChance) float64 {
		if m.Score.Lost() && !losesSoon(m) {
			return m.Mean
		}
		return m.Chance
	}
	if losesSoon(best) {
		return undiscounted(move)
	}
	return min(undiscounted(move), undiscounted(best))
}

// oneTurn searches one turn ahead. Its nodes only bound the solving of a gamble.
var oneTurn = engine.New(engine.Options{Depth: 1, Nodes: 50_000})

// addLosses adds the losses that another search of the same position has proven.
func (j *Judge) addLosses(ctx context.Context, to *Judgement, proven *analysis, s *battle.State, id string) error {
	for _, m := range proven.Moves {
		own := &to.Moves[m.Move]
		if !m.Score.Lost() {
			continue
		}
		if !own.Score.Lost() || len(own.Line) == 0 && !fatalAtOnce(*own) {
			own.Score, own.Line = m.Score, m.Line
		}
		if proven.Gamble && !to.byTree {
			own.Odds = m.Odds
		}
	}
	return j.priceLosses(ctx, to, s, id)
}

// priceLosses sets the chance of each move that loses to enemies who could see it, and then
// the best move. The chance is 0, except in a gamble. The tree search needs no such help,
// since its snakes do not see each other's moves.
func (j *Judge) priceLosses(ctx context.Context, of *Judgement, s *battle.State, id string) (err error) {
	of.Gamble = slices.ContainsFunc(of.Moves[:], func(m engine.MoveScore) bool { return m.Odds > 0 }) && !j.solo
	afterEscape := 0.0
	if of.Gamble {
		afterEscape, err = j.chanceAfterEscape(ctx, s, id)
	}
	for m, move := range of.Moves {
		if move.Score.Lost() && !of.byTree {
			of.Chances[m] = move.Odds * afterEscape
		}
	}
	of.pickBest()
	return err
}

// chanceAfterEscape estimates what a snake has if it gets through a gamble: the mean of a
// one-turn search over the next positions in which it is out of immediate danger.
func (j *Judge) chanceAfterEscape(ctx context.Context, s *battle.State, id string) (float64, error) {
	if len(s.Snakes) != 2 {
		return 1 / float64(len(s.Snakes)), nil
	}
	sum, count := 0.0, 0.0
	for _, first := range s.SafeMoves(0) {
		for _, second := range s.SafeMoves(1) {
			next := s.Clone()
			next.Step([]battle.Move{first, second})
			if len(next.Snakes) < 2 {
				continue
			}
			a, err := oneTurn.Best(ctx, next, next.Index(id))
			if err != nil {
				return 0, err
			}
			if !a.Score.Lost() {
				sum, count = sum+j.Calibration.Paranoid.Apply(a.Score.Chance(), CappedLead(s, id)), count+1
			}
		}
	}
	return sum / max(count, 1), nil
}
