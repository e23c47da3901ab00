package nn

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"snakepit/battle"
	"snakepit/internal/common/text"
)

// builtIn is made by "snakepit battle tune".
//
//go:embed weights
var builtIn embed.FS

// A Size is a class of boards.
type Size uint8

// The sizes. Small and Large have one network for all rulesets but constrictor.
const (
	Medium Size = iota
	Small
	Large
)

// Side is that of the square board on which the size is trained.
func (s Size) Side() int { return [...]int{Medium: 11, Small: 7, Large: 19}[s] }

func sizeOf(cells int) Size {
	switch {
	case cells < 9*9:
		return Small
	case cells >= 15*15:
		return Large
	}
	return Medium
}

// A Kind is a kind of game with a network of its own.
type Kind struct {
	Ruleset battle.Ruleset // standard, unless the size is Medium
	Crowd   bool           // three snakes or more
	Size    Size
	Snail   bool // Standard on the snail map
	// Tree marks the network of a crowd that the tree search uses. The other serves alpha-beta.
	Tree bool
}

// Kinds lists all, in an order in which each can start from one before it.
func Kinds() (kinds []Kind) {
	for _, crowd := range []bool{false, true} {
		for _, ruleset := range []battle.Ruleset{battle.Standard, battle.Royale, battle.Wrapped, battle.Constrictor} {
			kinds = append(kinds, Kind{Ruleset: ruleset, Crowd: crowd})
		}
	}
	return append(kinds,
		Kind{Size: Small}, Kind{Size: Small, Crowd: true}, Kind{Size: Large}, Kind{Size: Large, Crowd: true},
		Kind{Snail: true}, Kind{Crowd: true, Tree: true}, Kind{Ruleset: battle.Royale, Crowd: true, Tree: true},
		Kind{Snail: true, Crowd: true, Tree: true}, Kind{Ruleset: battle.Constrictor, Crowd: true, Tree: true},
	)
}

// KindNames lists the names of all kinds, in the order of Kinds.
func KindNames() (names []string) {
	for _, kind := range Kinds() {
		names = append(names, kind.String())
	}
	return names
}

// ParseKind returns the kind with that name.
func ParseKind(name string) (Kind, error) {
	i := slices.Index(KindNames(), name)
	if i < 0 {
		return Kind{}, fmt.Errorf("unknown kind %q: the kinds are %s", text.Clip(name, 40), strings.Join(KindNames(), ", "))
	}
	return Kinds()[i], nil
}

// Duel returns the kind that a game becomes when two snakes are left.
func (k Kind) Duel() Kind { return Kind{Ruleset: k.Ruleset, Size: k.Size, Snail: k.Snail} }

// Paranoid returns the kind that alpha-beta uses in the same games. A crowd's trails count
// as royale's hazards there.
func (k Kind) Paranoid() Kind {
	if k.Snail && k.Crowd {
		return Kind{Ruleset: battle.Royale, Crowd: true}
	}
	k.Tree = false
	return k
}

// InputSet returns what the kind's network is trained to read.
func (k Kind) InputSet() InputSet {
	switch {
	case k.Tree && k.Ruleset == battle.Constrictor:
		return SuccessionSet
	case k.Tree && k.Ruleset == battle.Royale:
		return RaceSet
	case k.Tree || k == Kind{Ruleset: battle.Royale}:
		return FurtherSet
	}
	return BasicSet
}

// The limits of the kinds with a network for the tree search. Their boards also have walls.
const (
	MaxTreeSnakes = 4
	MaxTreeSide   = 11
)

func hasTreeBoard(s *battle.State) bool {
	return sizeOf(s.Width*s.Height) == Medium && max(s.Width, s.Height) <= MaxTreeSide && !s.Ruleset.Wraps()
}

// KindOf returns the kind whose network suits a position best.
func KindOf(s *battle.State) Kind {
	kind := Kind{Ruleset: battle.Standard, Crowd: len(s.Snakes) > 2}
	kind.Tree = kind.Crowd && len(s.Snakes) <= MaxTreeSnakes && hasTreeBoard(s)
	switch harms := s.HazardDamage > 0 && s.HazardDamage < battle.MaxHealth-1; {
	case s.Ruleset.Constricts():
		kind.Ruleset = battle.Constrictor
	case sizeOf(s.Width*s.Height) != Medium:
		kind.Size = sizeOf(s.Width * s.Height)
	case s.Ruleset.Wraps():
		kind.Ruleset = battle.Wrapped
	case harms && s.Map == battle.SnailMap && (kind.Tree || !kind.Crowd):
		kind.Snail = true
	case harms && (len(s.Hazards) > 0 || Shrinks(s.Rules)):
		kind.Ruleset = battle.Royale
	}
	return kind
}

// Shrinks reports whether hazards close in.
func Shrinks(r battle.Rules) bool { return r.Ruleset == battle.Royale || r.Map == battle.RoyaleMap }

// Segments counts those of all snakes, stacked ones too. It says how crowded a board is.
func Segments(s *battle.State) (segments int) {
	for _, snake := range s.Snakes {
		segments += len(snake.Body)
	}
	return segments
}

func (k Kind) String() string {
	name := [...]string{Medium: k.Ruleset.String(), Small: "small", Large: "large"}[k.Size]
	if k.Snail {
		name = "snail"
	}
	switch {
	case k.Tree:
		return name + "-tree"
	case k.Crowd:
		return name + "-crowd"
	}
	return name + "-duel"
}

// FileName is that of the kind's weights in a folder.
func (k Kind) FileName() string { return k.String() + ".json" }

// BuiltIn returns the file that the engine uses by default.
func (k Kind) BuiltIn() []byte {
	data, _ := builtIn.ReadFile("weights/" + k.FileName()) // it is embedded
	return data
}
