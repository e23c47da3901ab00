package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakepit/battle"
	"snakepit/battle/engine"
	"snakepit/internal/text"
)

// moveView presents the analysis of one position, as text or as JSON.
type moveView struct {
	engine.Analysis
	state *battle.State
	you   int
}

type moveReport struct {
	Move    battle.Move  `json:"move"`
	Depth   int          `json:"depth"`
	Nodes   int64        `json:"nodes"`
	Seconds float64      `json:"seconds"`
	Gamble  bool         `json:"gamble"`
	Moves   []scoredMove `json:"moves"`
}

type scoredMove struct {
	Move    battle.Move              `json:"move"`
	Score   engine.Score             `json:"score"`
	Outcome string                   `json:"outcome,omitempty"`
	Turns   int                      `json:"turns,omitempty"`
	Odds    *float64                 `json:"odds,omitempty"`
	Line    []map[string]battle.Move `json:"line"`
}

func (v *moveView) report() moveReport {
	r := moveReport{v.Move, v.Depth, v.Nodes, v.Elapsed.Seconds(), v.Gamble, []scoredMove{}}
	for _, m := range v.Moves {
		scored := scoredMove{Move: m.Move, Score: m.Score, Turns: m.Score.Turns(), Line: m.Line}
		switch {
		case m.Score.Won():
			scored.Outcome = "win"
		case m.Score.Lost():
			scored.Outcome = "loss"
		}
		if v.Gamble {
			scored.Odds = &m.Odds
		}
		r.Moves = append(r.Moves, scored)
	}
	return r
}

func (v *moveView) String() string {
	var out strings.Builder
	s := v.state
	fmt.Fprintf(&out, "Turn %d, %v, %dx%d\n\n%v\n", s.Turn, s.Ruleset, s.Width, s.Height, &s.Board)
	v.writeSnakes(&out)
	fmt.Fprintf(&out, "\nMove: %v\n", v.Move)
	if len(v.Moves) > 0 {
		v.writeScores(&out)
		v.writeLine(&out)
	}
	fmt.Fprintf(&out, "\nDepth %d, %s nodes in %.3f s\n", v.Depth, grouped(v.Nodes), v.Elapsed.Seconds())
	return out.String()
}

func (v *moveView) writeSnakes(out *strings.Builder) {
	const longestName = 40
	for i, snake := range v.state.Snakes {
		name := text.Plain(text.Clip(cmp.Or(snake.Name, snake.ID), longestName))
		if i == v.you {
			name += " (to move)"
		}
		fmt.Fprintf(out, "  %c  length %-3d health %-3d  %s\n", 'A'+i, len(snake.Body), snake.Health, name)
	}
	if len(v.state.Hazards) > 0 {
		fmt.Fprintf(out, "  *  food   ~  hazard, %d damage a layer   %%  food in a hazard\n", v.state.HazardDamage)
	} else if len(v.state.Food) > 0 {
		out.WriteString("  *  food\n")
	}
}

func (v *moveView) writeScores(out *strings.Builder) {
	for _, m := range v.Moves {
		fmt.Fprintf(out, "  %-6v %v", m.Move, m.Score)
		if v.Gamble {
			fmt.Fprintf(out, ", %.0f%% to get through", 100*m.Odds)
		}
		out.WriteByte('\n')
	}
	for m := battle.Up; m <= battle.Right; m++ {
		if !slices.ContainsFunc(v.Moves, func(scored engine.MoveScore) bool { return scored.Move == m }) {
			fmt.Fprintf(out, "  %-6v fatal\n", m)
		}
	}
	if v.Gamble {
		out.WriteString("Every move loses to an enemy who could see it, so this one is a gamble.\n")
	}
}

// writeLine prints a row for each snake, with the initials of its moves.
func (v *moveView) writeLine(out *strings.Builder) {
	out.WriteString("\nExpected line:\n")
	for i, snake := range v.state.Snakes {
		fmt.Fprintf(out, "  %c ", 'A'+i)
		for _, turn := range v.Moves[0].Line {
			if m, alive := turn[snake.ID]; alive {
				out.WriteString(" " + strings.ToUpper(m.String()[:1]))
			}
		}
		out.WriteByte('\n')
	}
}
