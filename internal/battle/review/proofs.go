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
