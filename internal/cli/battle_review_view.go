package cli

import (
	"fmt"
	"strings"

	"snakepit/battle/engine"
	"snakepit/internal/battle/review"
	"snakepit/internal/text"
)

// reviewView presents a review, as text or as JSON.
type reviewView struct {
	*review.Review
	exported string
}

var kindWords = map[review.Kind]string{
	review.Blunder:  "a blunder",
	review.Timeout:  "a timeout: no answer came in time, so the previous move was repeated",
	review.BadReply: "a bad reply: it held no move, so the previous one was repeated",
	review.CoinFlip: "a coin flip: the move left a fair guess, and the guess was lost",
	review.BadLuck:  "bad luck, not a blunder: the move lost only to the food or hazards that came later",
	review.Hastened: "an estimate: every move loses if all enemies join up, but this one lost sooner",
	review.Draw:     "a move into a draw",
}

// String puts the conclusion last, where it stays on the screen.
func (v *reviewView) String() string {
	var out strings.Builder
	v.writeTurns(&out)
	fmt.Fprintf(&out, "\n%s\n", v.summary())
	if v.Game.CutOff {
		fmt.Fprintf(&out, "The log is cut off after turn %d.\n", v.Game.Turns[len(v.Game.Turns)-1].State.Turn)
	}
	switch {
	case v.TurningPoint != nil:
		v.writeTurningPoint(&out)
	case v.result() == "loss":
		out.WriteString("There is no turning point: no turn of the log has a move that saves it.\n")
	case v.result() == "draw":
		out.WriteString("There is no turning point: the engine finds nothing better than the draw.\n")
	}
	if v.exported != "" {
		fmt.Fprintf(&out, "\nThe test is in %s\n", text.Plain(v.exported))
	}
	return out.String()
}

func (v *reviewView) writeTurns(out *strings.Builder) {
	const row = "%5v  %-6v %-11v %-6v %-11v %5v  %s"
	line := func(cells ...any) { out.WriteString(strings.TrimRight(fmt.Sprintf(row, cells...), " ") + "\n") }
	line("turn", "played", "score", "best", "score", "depth", "")
	for i, t := range v.Turns {
		var move, score any = "", ""
		if t.Played != nil {
			move, score = t.Played.Move, t.Of(t.Played.Move).Score
		}
		line(t.Number, move, score, t.Best().Move, t.Best().Score, t.Depth, v.remark(i))
	}
}

func (v *reviewView) remark(i int) string {
	t := &v.Turns[i]
	if t.Played == nil {
		return ""
	}
	best, played := t.Best().Score, t.Of(t.Played.Move).Score
	switch {
	case v.TurningPoint != nil && v.TurningPoint.Index == i:
		return "<- turning point"
	case t.Played.Fault != "":
		return text.Plain(text.Clip(t.Played.Fault, 60))
	case t.Gamble && played != best:
		return "a gamble; best by its odds"
	case played.Lost() && !best.Lost():
		return "could have lost by force"
	case best.Won() && !played.Won():
		return "missed a forced win"
	case !best.Won() && !best.Lost() && best-played >= review.SlipSize:
		return "slip (estimate)"
	}
	return ""
}

func (v *reviewView) summary() string {
	name := plainName(v.Game.Name(v.SnakeID))
	death, e := v.Game.Death(v.SnakeID)
	switch {
	case death < 0 && v.result() == "win":
		return name + " won."
	case death < 0:
		return name + " is alive at the end of the log."
	}
	words := fmt.Sprintf("%s died by its move on turn %d: %v", name, v.Game.Turns[death].State.Turn, e.Cause)
	if e.By != "" && e.By != v.SnakeID {
		words += " with " + plainName(v.Game.Name(e.By))
	}
	if v.Game.Turns[death].Answers[v.SnakeID].Guessed {
		return words + ", probably.\nThe log omits that move and its latency."
	}
	return words + "."
}

func (v *reviewView) writeTurningPoint(out *strings.Builder) {
	point := v.TurningPoint
	turn, s := &v.Turns[point.Index], v.Game.Turns[point.Index].State
	fmt.Fprintf(out, "\nThe turning point is turn %d, %s.\n\n%v\n", turn.Number, kindWords[point.Kind], &s.Board)
	writeSnakes(out, s, s.Index(v.SnakeID))
	played := describeMove(turn, turn.Of(turn.Played.Move))
	if point.Kind == review.Draw {
		played = turn.Played.Move.String() + ", which let the last snakes die together"
	}
	if turn.Played.Guessed {
		played = "probably " + played
	}
	other := "Better"
	if point.Kind == review.BadLuck {
		other = "Luckier"
	}
	fmt.Fprintf(out, "\nPlayed: %s\n%s: %s", played, other, describeMove(turn, point.Better))
	if point.Better.Score.Lost() && point.Kind != review.Hastened {
		out.WriteString(", and it beats the answer that came")
	}
	out.WriteByte('\n')
	if point.Guess != nil {
		guess := &v.Turns[point.Guess.Index]
		fmt.Fprintf(out, "The guess came on turn %d: it played %v, and %v would have lived.\n", guess.Number, guess.Played.Move, point.Guess.Lucky)
	}
	if point.Kind != review.BadLuck {
		writeLine(out, "The line that punishes it:", s, point.Line)
	}
}

// describeMove keeps what is proven apart from what is estimated.
func describeMove(t *review.Turn, m engine.MoveScore) string {
	switch {
	case t.Gamble:
		return fmt.Sprintf("%v, with an estimated %.0f%% to get through", m.Move, 100*m.Odds)
	case m.Score.Lost():
		return fmt.Sprintf("%v, %v (proven against the best answers, if no new food appears)", m.Move, m.Score)
	case m.Score.Won():
		return fmt.Sprintf("%v, %v (proven, if no new food appears)", m.Move, m.Score)
	}
	return fmt.Sprintf("%v, %v (an estimate; no loss found at depth %d)", m.Move, m.Score, t.Depth)
}
