package mcts

import (
	"snakepit/battle"
	"snakepit/battle/internal/nn"
	"snakepit/battle/internal/position"
)

// A turn is what leads from a node to a child: the snakes' moves, and then those of chance.
//
//	bits 10 and up   the cell of new food plus one, or 0 for none
//	bits 8 and 9     the side from which royale shrinks
//	bits 0 to 7      the joint move
type turn uint32

const (
	sideShift = 2 * MaxSnakes
	foodShift = sideShift + 2
)

func (t turn) moves() position.JointMove { return position.JointMove(t % (1 << sideShift)) }
func (t turn) side() battle.Move         { return battle.Move(t >> sideShift % 4) }

func (t turn) food() (position.Cell, bool) {
	return position.Cell(t>>foodShift - 1), t>>foodShift != 0
}

// play plays the turn from ply.
func (t turn) play(board *position.Position, ply int) {
	board.Step(ply, t.moves())
	if board.ShrinksAt(ply + 1) {
		board.Shrink(ply+1, t.side())
	}
	if site, ok := t.food(); ok {
		board.AddFood(ply+1, site)
	}
}

// playsFood reports whether a tree draws new food. It does with royale's policy, where the
// race for length decides most games.
func playsFood(s *battle.State, networks nn.Networks) bool {
	return networks.Tree.Policy != nil && nn.KindOf(s).Ruleset == battle.Royale
}

// turnOf adds to the moves what chance does after them.
func (s *Sampler) turnOf(moves position.JointMove, ply int) turn {
	by := turn(moves)
	if s.board.ShrinksAt(ply + 1) {
		by |= turn(s.random.Uint64()%4) << sideShift
	}
	if s.tree.playsFood {
		s.follow(ply, by)
		by |= s.drawFood(ply + 1)
	}
	return by
}

// drawFood returns the part of a turn that holds its new food. It follows the rules, except
// that it adds only one where the board is several short of its minimum.
func (s *Sampler) drawFood(ply int) turn {
	s.at(ply)
	rules, random := &s.tree.state.Rules, s.random.Uint64()
	if s.board.FoodCount(ply) >= rules.MinimumFood && 1+int(uint32(random)%100) >= rules.FoodSpawnChance {
		return 0
	}
	site, ok := s.board.FoodSite(ply, uint32(random>>32))
	if !ok {
		return 0
	}
	return turn(site+1) << foodShift
}
