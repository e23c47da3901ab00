package webapp

import (
	"net/http"

	"snakepit/arcade"
	"snakepit/battle"
	"snakepit/blind"
	"snakepit/cube"
	"snakepit/perfect/agent"
)

// A choice is an entry of a list on a page.
type choice struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

// mapped never returns nil, which JSON would write as null.
func mapped[T, U any](items []T, convert func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

var rulesets = []battle.Ruleset{battle.Standard, battle.Royale, battle.Constrictor, battle.Wrapped, battle.WrappedConstrictor, battle.Solo}

// serveInfo lists what the pages can offer, so that they hold no list of their own.
func (s *Server) serveInfo(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, map[string]any{
		"public":     s.isPublic(),
		"rulesets":   mapped(rulesets, battle.Ruleset.String),
		"mechanics":  mapped(arcade.AllMechanics.List(), func(m arcade.Mechanics) choice { return choice{m.String(), m.About()} }),
		"agents":     mapped(agent.BuiltIn(), func(a agent.Named) choice { return choice{a.Name, a.About} }),
		"strategies": mapped(blind.Strategies(), func(n blind.Named) choice { return choice{n.Name, n.About} }),
		"notations":  mapped(cube.Notations(), func(n cube.Notation) choice { return choice{string(n), n.About()} }),
		"puzzles":    mapped(cube.KnownPuzzles(), func(k cube.Known) choice { return choice{k.Name, k.About} }),
	})
}
