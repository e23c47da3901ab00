package webapp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"

	"snakepit/battle"
	"snakepit/battle/arena"
	"snakepit/battle/engine"
	"snakepit/internal/battle/gamelog"
)

// A duelRequest is a whole game against the engine, so the server keeps none. Each turn
// of the history is a hexadecimal digit: four times the player's move, plus the engine's.
type duelRequest struct {
	Ruleset string       `json:"ruleset"`
	Seed    uint64       `json:"seed"`
	Nodes   int          `json:"nodes"`
	History string       `json:"history"`
	Move    *battle.Move `json:"move"` // the player's next, if any
}

const (
	duelSide      = 11
	mostDuelNodes = 300_000
)

// A recorder plays a game, and keeps what a log needs.
type recorder struct {
	*battle.Game
	record arena.Record
}

func newRecorder(ruleset battle.Ruleset, seed uint64, names ...string) (*recorder, error) {
	game, err := battle.NewGame(battle.Rules{Ruleset: ruleset, Settings: battle.DefaultSettings()}, duelSide, duelSide, names, seed)
	r := &recorder{game, arena.Record{GameID: "game-" + strconv.FormatUint(seed, 10), Timeout: arena.DefaultTimeout}}
	for seat := range names {
		r.record.Seats, r.record.Outcomes = append(r.record.Seats, seat), append(r.record.Outcomes, arena.Outcome{})
	}
	return r, err
}

func (r *recorder) play(moves ...battle.Move) {
	frame := arena.Frame{State: r.Clone(), Answers: map[string]arena.Answer{}}
	for i, snake := range r.Snakes {
		frame.Answers[snake.ID] = arena.Answer{Move: moves[i]}
	}
	frame.Eliminated = r.Play(moves)
	r.record.Frames = append(r.record.Frames, frame)
	for _, snake := range frame.State.Snakes {
		r.outcome(snake.ID).Turns++
	}
	for _, e := range frame.Eliminated {
		r.outcome(e.Snake.ID).Cause = e.Cause.String()
	}
}

func (r *recorder) outcome(id string) *arena.Outcome {
	return &r.record.Outcomes[r.record.Frames[0].State.Index(id)]
}

// playOut lets an engine with so many nodes move each snake, by its name.
func (r *recorder) playOut(ctx context.Context, nodes map[string]int64, mostTurns int) error {
	for !r.Over() && r.Turn < mostTurns {
		var moves []battle.Move
		for i, snake := range r.Snakes {
			choice, err := engine.New(engine.Options{Nodes: nodes[snake.Name]}).Move(ctx, &r.State, i)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			moves = append(moves, choice.Move)
		}
		r.play(moves...)
	}
	return nil
}

func (r *recorder) log() (*bytes.Buffer, error) {
	record := r.record
	record.Turns, record.Frames = r.Turn, append(record.Frames, arena.Frame{State: r.Clone()})
	var log bytes.Buffer
	return &log, gamelog.Write(&log, &record, nil)
}

// playExample is a game with a mistake to find. Engines that count nodes always play the same.
func playExample(ctx context.Context) (io.Reader, error) {
	const seed = 3
	r, err := newRecorder(battle.Standard, seed, "Careful", "Hasty")
	if err == nil {
		err = r.playOut(ctx, map[string]int64{"Careful": 3000, "Hasty": 30}, mostMatchTurns)
	}
	if err != nil {
		return nil, err
	}
	return r.log()
}

func (s *Server) playDuel(p *peer, request duelRequest) error {
	r, err := request.replay()
	if err != nil {
		return err
	}
	if request.Move != nil && !r.Over() {
		choice, err := engine.New(engine.Options{Nodes: int64(request.Nodes)}).Move(p.ctx, &r.State, 1)
		if err != nil {
			return err
		}
		r.play(*request.Move, choice.Move)
		request.History += strconv.FormatUint(uint64(4**request.Move+choice.Move), 16)
	}
	reply := map[string]any{"history": request.History}
	if r.Over() { // the last position with both snakes says more than the empty one after it
		last := r.record.Frames[len(r.record.Frames)-1]
		log, err := r.log()
		if err != nil {
			return err
		}
		id := newID()
		s.kept.put(id, keptLog, log.Bytes())
		reply["position"], reply["log"] = newFramePosition(last, last.State.Index), id
	} else {
		reply["position"], reply["safe"] = newPosition(&r.State, r.Index), mapped(r.SafeMoves(0), battle.Move.String)
	}
	p.send("duel", reply)
	return nil
}

func (d duelRequest) replay() (*recorder, error) {
	ruleset, err := battle.ParseRuleset(d.Ruleset)
	if ruleset == battle.Solo {
		err = errors.New("solo has no opponent: choose another ruleset")
	}
	if err = cmp.Or(err, inRange("the engine's nodes", d.Nodes, 1, mostDuelNodes), inRange("the number of turns", len(d.History), 0, mostMatchTurns)); err != nil {
		return nil, err
	}
	r, err := newRecorder(ruleset, d.Seed, "You", "Engine")
	for i := 0; err == nil && i < len(d.History); i++ {
		both, bad := strconv.ParseUint(d.History[i:i+1], 16, 8)
		if bad != nil || r.Over() {
			return nil, errors.New("the moves in this link are no game: start a new one")
		}
		r.play(battle.Move(both/4), battle.Move(both%4))
	}
	return r, err
}
