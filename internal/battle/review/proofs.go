package review

import (
	"context"
	"slices"

	"snakepit/battle"
	"snakepit/battle/engine"
)

// settle searches a turn as hard as the budget allows.
func (r *reviewer) settle(ctx context.Context, i int) (err error) {
	r.Turns[i].Analysis, err = r.harden(ctx, r.Game.Turns[i].State, r.Turns[i].Analysis)
	return err
}

// harden improves on the quick analysis a of s, unless that is already a proof.
func (r *reviewer) harden(ctx context.Context, s *battle.State, a engine.Analysis) (engine.Analysis, error) {
	you := s.Index(r.SnakeID)
	proofs := map[battle.Move]engine.Score{}
	open := 0
	for _, m := range a.Moves {
		proof, err := m.Score, error(nil)
		if !proof.Lost() {
			proof = starvation(s, you, m.Move)
		}
		if !proof.Lost() {
			if proof, err = r.prover.ProveLoss(ctx, s, you, m.Move); err != nil {
				return a, err
			}
		}
		if proofs[m.Move] = proof; !proof.Lost() {
			open++
		}
	}
	if len(a.Moves) > 1 && r.deepLeft > 0 && open > 0 {
		r.deepLeft--
		var err error
		if a, err = r.analyze(ctx, r.deep, s); err != nil {
			return a, err
		}
	}
	for k := range a.Moves {
		if m := &a.Moves[k]; !m.Score.Lost() && proofs[m.Move].Lost() {
			m.Score = proofs[m.Move]
		}
	}
	rank(a.Moves)
	return a, nil
}

// starvation proves the losses that are too far off for any search: no food is
// within reach even on an empty board, and some enemy has the health to wait.
func starvation(s *battle.State, you int, m battle.Move) engine.Score {
	self := s.Snakes[you]
	to := s.Next(self.Head(), m)
	heals := s.Ruleset.Constricts() || s.HazardDamage < 0 && len(s.Hazards) > 0
	inReach := slices.ContainsFunc(s.Food, func(p battle.Point) bool { return s.Distance(to, p) < self.Health })
	outlived := len(s.Snakes) == 1 || slices.ContainsFunc(s.Snakes, func(o battle.Snake) bool { return o.Health > self.Health })
	// Further off than this, new food is all but certain to change the matter.
	const horizon = 25
	if heals || inReach || !outlived || self.Health > horizon {
		return 0
	}
	return engine.LossIn(self.Health)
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
// hazards that came later, the move was only unlucky.
func (r *reviewer) confirm(ctx context.Context, i int) (Kind, error) {
	turn := &r.Turns[i]
	played := turn.Of(turn.Played.Move)
	if played.Score.Lost() && len(played.Line) > 0 {
		return Blunder, nil
	}
	s, moves := r.after(i, played.Move)
	kind, line := Blunder, []map[string]battle.Move{moves}
	switch {
	case len(s.Snakes) == 0 && r.drawn() && !played.Score.Lost():
		kind = Draw
	case s.Index(r.SnakeID) < 0:
		played.Score = engine.LossIn(1)
	default:
		next, actual := &r.Turns[i+1], r.Game.Turns[i+1].State
		if next.lost() && (!slices.Equal(s.Food, actual.Food) || !slices.Equal(s.Hazards, actual.Hazards)) {
			var err error
			if next, err = r.prospects(ctx, s); err != nil {
				return kind, err
			}
		}
		switch {
		case next != nil && next.lost():
			longest := next.longest()
			played.Score, line = engine.LossIn(longest.Score.Turns()+1), append(line, longest.Line...)
		case played.Score.Lost():
		case r.drawn():
			return Draw, nil
		default:
			return BadLuck, nil
		}
	}
	played.Line = line
	turn.Moves = append(slices.DeleteFunc(turn.Moves, func(m engine.MoveScore) bool { return m.Move == played.Move }), played)
	rank(turn.Moves)
	return kind, nil
}
