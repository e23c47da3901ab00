// Package review finds out why a snake lost a game.
package review

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"snakepit/battle"
	"snakepit/battle/engine"
	"snakepit/internal/battle/gamelog"
)

// DefaultNodes is the search for each turn of an 11×11 duel. The last turns of a
// lost game get deepFactor times as much, at most deepSearches times.
const (
	DefaultNodes = 30_000
	deepFactor   = 25
	deepSearches = 8
)

// Review is the engine's view of one snake's game.
type Review struct {
	Game    *gamelog.Game
	SnakeID string
	// Turns holds each position in which the snake lived and the game went on,
	// in step with Game.Turns.
	Turns []Turn
	// TurningPoint is nil unless the snake died or ends in a lost position.
	TurningPoint *TurningPoint
}

// Turn is the analysis of one position.
type Turn struct {
	engine.Analysis // with the best move first
	Number          int
	// Played is nil in the last position of a log.
	Played *gamelog.Answer
}

type reviewer struct {
	Review
	quick, deep, prover, oneTurn *engine.Engine
	deepLeft                     int
}

// Run reviews the game for the snake with that ID. With nodes of 0 it picks a
// budget to suit the board. The result does not depend on the machine's speed.
func Run(ctx context.Context, game *gamelog.Game, id string, nodes int64, progress func(done, total int)) (*Review, error) {
	if nodes == 0 {
		nodes = DefaultNodes / nodeCost(game.Turns[0].State)
	}
	r := &reviewer{
		Review: Review{Game: game, SnakeID: id}, deepLeft: deepSearches,
		quick:   engine.New(engine.Options{Nodes: nodes}),
		deep:    engine.New(engine.Options{Nodes: nodes * deepFactor}),
		oneTurn: engine.New(engine.Options{Depth: 1}),
		prover:  engine.New(engine.Options{Nodes: nodes * 2}),
	}
	if err := r.analyzeAll(ctx, progress); err != nil {
		return nil, err
	}
	if err := r.findTurningPoint(ctx); err != nil {
		return nil, err
	}
	return &r.Review, ctx.Err()
}

// nodeCost is about how many times slower the engine is here than in an 11×11 duel.
func nodeCost(s *battle.State) int64 {
	cost := int64(1 + len(s.Snakes)/4)
	if max(s.Width, s.Height) > 11 || s.Ruleset.Wraps() && s.Width*s.Height != 11*11 {
		cost += 5
	}
	return cost
}

func (r *reviewer) analyzeAll(ctx context.Context, progress func(done, total int)) error {
	contested := len(r.Game.Snakes()) > 1
	for _, turn := range r.Game.Turns {
		answer, played := turn.Answers[r.SnakeID]
		if turn.State.Index(r.SnakeID) < 0 || !played && contested && len(turn.State.Snakes) == 1 {
			break
		}
		r.Turns = append(r.Turns, Turn{Number: turn.State.Turn})
		if played {
			r.Turns[len(r.Turns)-1].Played = &answer
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var reporting sync.Mutex
	done := 0
	for i := range r.Turns {
		group.Go(func() (err error) {
			r.Turns[i].Analysis, err = r.analyze(ctx, r.quick, r.Game.Turns[i].State)
			reporting.Lock()
			defer reporting.Unlock()
			done++
			progress(done, len(r.Turns))
			return err
		})
	}
	return group.Wait()
}

func (r *reviewer) analyze(ctx context.Context, e *engine.Engine, s *battle.State) (engine.Analysis, error) {
	if err := ctx.Err(); err != nil {
		return engine.Analysis{}, err
	}
	a, err := e.Analyze(ctx, s, s.Index(r.SnakeID))
	if err == nil && a.Depth == 0 { // in a crowd, one turn can take more than the budget
		a, err = r.oneTurn.Analyze(ctx, s, s.Index(r.SnakeID))
	}
	rank(a.Moves)
	return a, cmp.Or(err, ctx.Err())
}

// rank puts the best move first: by score, except that odds decide a gamble.
func rank(moves []engine.MoveScore) {
	slices.SortStableFunc(moves, func(a, b engine.MoveScore) int {
		return cmp.Or(cmp.Compare(b.Odds, a.Odds), cmp.Compare(b.Score, a.Score))
	})
}

// Best returns the best move.
func (t *Turn) Best() engine.MoveScore { return t.Moves[0] }

// Of returns the engine's view of a move, also of one that is fatal at once.
func (t *Turn) Of(m battle.Move) engine.MoveScore {
	if i := slices.IndexFunc(t.Moves, func(scored engine.MoveScore) bool { return scored.Move == m }); i >= 0 {
		return t.Moves[i]
	}
	return engine.MoveScore{Move: m, Score: engine.LossIn(1)}
}

// longest returns the move with the best score, whatever its odds.
func (t *Turn) longest() engine.MoveScore {
	return slices.MaxFunc(t.Moves, func(a, b engine.MoveScore) int { return cmp.Compare(a.Score, b.Score) })
}

// lost reports whether every move is proven to lose.
func (t *Turn) lost() bool {
	return !slices.ContainsFunc(t.Moves, func(m engine.MoveScore) bool { return !m.Score.Lost() })
}
