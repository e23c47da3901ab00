package engine

import (
	"time"

	"snakepit/battle"
)

// Analysis is the result of [Engine.Analyze].
type Analysis struct {
	battle.Choice
	// Score is that of the chosen move.
	Score Score
	// Moves holds the moves that were searched, the chosen one first. Those that
	// are left out are certain to be fatal at once.
	Moves []MoveScore
	// Gamble is set when every move loses against enemies who could see it, and
	// the choice was made by the odds against enemies who cannot.
	Gamble  bool
	Elapsed time.Duration
}

// MoveScore is the engine's view of one move.
type MoveScore struct {
	Move  battle.Move
	Score Score
	// Odds estimates the chance to live through the danger, in a gamble.
	Odds float64
	// Line is the expected play: for each turn, the move of each snake by its ID.
	Line []map[string]battle.Move
}

func (w *worker) report(r *root) Analysis {
	a := Analysis{Choice: battle.Choice{Move: r.moves[0].move, Depth: r.depth, Nodes: w.nodes}, Score: r.moves[0].score, Gamble: r.gambled}
	if w.job.allMoves && r.depth > 0 {
		for i := range r.moves {
			m := &r.moves[i]
			a.Moves = append(a.Moves, MoveScore{m.move, m.score, m.odds, w.spell(&m.line)})
		}
	}
	return a
}

// spell replays a line to learn who is alive to make each of its moves.
func (w *worker) spell(l *line) []map[string]battle.Move {
	turns := make([]map[string]battle.Move, l.count)
	for ply, moves := range l.turns[:l.count] {
		turns[ply] = map[string]battle.Move{}
		for set := w.frames[ply].alive; set != 0; set = set.rest() {
			i := set.first()
			turns[ply][w.job.state.Snakes[seatOf(i, w.job.you)].ID] = moves.move(i)
		}
		w.step(ply, moves)
	}
	return turns
}
