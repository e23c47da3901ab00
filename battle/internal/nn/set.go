package nn

import (
	"fmt"
	"maps"
	"sync"

	"snakepit/battle"
)

// A Set has a network for each kind of game, which is built when it is first needed.
type Set map[Kind]func() *Network

// BuiltIn is the set that the engine uses by default.
var BuiltIn = func() Set {
	set := Set{}
	for _, kind := range Kinds() {
		set[kind] = sync.OnceValue(func() *Network {
			model, _, err := Decode(kind.BuiltIn())
			if err != nil {
				panic(err) // a test reads them all
			}
			return model.Network()
		})
	}
	return set
}()

// With returns a copy of the set in which some files of weights replace their kinds.
// Files from before the tree and snail kinds keep their effect: a crowd's also replaces the
// tree's, and royale's the snail's, unless those have files too.
func (set Set) With(files ...[]byte) (Set, error) {
	given := Set{}
	for _, data := range files {
		model, name, err := Decode(data)
		if err != nil {
			return nil, err
		}
		kind, err := ParseKind(name)
		if err != nil {
			return nil, fmt.Errorf("the weights are for an %w", err)
		}
		given[kind] = sync.OnceValue(model.Network)
	}
	set = maps.Clone(set)
	for kind := range set {
		if network, ok := given[kind]; ok {
			set[kind] = network
		} else if network, ok := given[kind.StandIn()]; ok {
			set[kind] = network
		}
	}
	return set, nil
}

// StandIn returns the kind whose file serves when the user has none for this one.
func (k Kind) StandIn() Kind {
	if k.Snail {
		return Kind{Ruleset: battle.Royale, Crowd: k.Crowd}
	}
	return k.Paranoid()
}

// Networks are those for one search, in which a crowd may become a duel.
type Networks struct {
	Duel, Crowd *Network
	// Tree is the same as Crowd in a kind of game that has none.
	Tree *Network
}

// For returns the networks that a search of s can need.
func (set Set) For(s *battle.State) (n Networks) {
	kind := KindOf(s)
	if len(s.Snakes) > 2 {
		n.Crowd, n.Tree = set[kind.Paranoid()](), set[kind]()
	}
	if len(s.Snakes) > 1 {
		n.Duel = set[kind.Duel()]()
	}
	return n
}
