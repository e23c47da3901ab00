package webapp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"snakepit/battle"
	"snakepit/battle/engine"
	"snakepit/internal/battle/client"
	"snakepit/internal/battle/wire"
)

// An editedPosition is a position with the snake to move, by its place in Snakes.
type editedPosition struct {
	position
	You int `json:"you"`
}

func (p editedPosition) state() (*battle.State, error) {
	ruleset, err := battle.ParseRuleset(p.Ruleset)
	if len(p.Snakes) == 0 {
		err = errors.New("the board has no snake yet")
	}
	if err = cmp.Or(err, inRange("the width", p.Width, 1, battle.MaxSize), inRange("the snake to move", p.You, 0, len(p.Snakes)-1)); err != nil {
		return nil, err
	}
	point := func(cell int) battle.Point { return battle.Point{X: cell % p.Width, Y: cell / p.Width} }
	s := &battle.State{
		Rules: battle.Rules{Ruleset: ruleset, Settings: battle.DefaultSettings()}, Turn: p.Turn,
		Board: battle.Board{Width: p.Width, Height: p.Height, Food: mapped(p.Food, point), Hazards: mapped(p.Hazards, point)},
	}
	s.HazardDamage = p.Damage
	for i, snake := range p.Snakes {
		s.Snakes = append(s.Snakes, battle.Snake{ID: fmt.Sprint("snake-", i+1), Name: snake.Name, Health: snake.Health, Body: mapped(snake.Body, point)})
	}
	return s, s.Validate()
}

func moveRequest(s *battle.State, you int) *wire.Request {
	return wire.NewRequest("editor", wire.DefaultTimeout, s, s.Snakes[you])
}

// analyse sends what is known at once, and then better scores as they come.
func (s *Server) analyse(p *peer, request editedPosition) error {
	state, err := request.state()
	if err != nil {
		return err
	}
	p.send("position", map[string]any{"territory": territory(state), "request": moveRequest(state, request.You)})
	for _, think := range []time.Duration{20 * time.Millisecond, 200 * time.Millisecond, time.Second} {
		analysis, err := engine.New(engine.Options{Threads: 1, Think: think}).Analyze(p.ctx, state, request.You)
		if err = cmp.Or(err, p.ctx.Err()); err != nil {
			return err
		}
		moves := mapped(analysis.Moves, func(m engine.MoveScore) verdict {
			v := newVerdict(state, request.You, m)
			if analysis.Gamble {
				v.Words += fmt.Sprintf(", %.0f%% to get through", 100*m.Odds)
			}
			return v
		})
		p.send("analysis", map[string]any{"moves": moves, "depth": analysis.Depth, "nodes": analysis.Nodes})
	}
	return nil
}

func (s *Server) importPosition(p *peer, request struct{ Text string }) error {
	parsed, err := wire.ParseRequest([]byte(request.Text))
	if err != nil {
		return err
	}
	if parsed.You == nil && parsed.Board != nil && len(parsed.Board.Snakes) > 0 {
		parsed.You = &parsed.Board.Snakes[0]
	}
	state, you, err := parsed.State()
	if err == nil {
		p.send("position", editedPosition{newPosition(state, state.Index), you})
	}
	return err
}

func (s *Server) askSnake(p *peer, request struct {
	editedPosition
	URL string `json:"url"`
},
) error {
	const patience = 5 * time.Second // so that a slow answer is seen, with its time
	if s.isPublic() {
		return errNoURLs
	}
	state, err := request.state()
	if err != nil {
		return err
	}
	snake, err := client.New(request.URL)
	if err != nil {
		return err
	}
	defer snake.Close()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	body := moveRequest(state, request.You)
	_ = snake.Notify(ctx, "start", body) // a snake that is not there fails the move too
	started := time.Now()
	move, shout, err := snake.Ask(ctx, body)
	took := time.Since(started)
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return fmt.Errorf("%v gave no move within %v", snake, patience)
	} else if err != nil {
		return fmt.Errorf("%v gave no move: %w", snake, err)
	}
	p.send("answer", map[string]any{"move": move, "shout": plain(shout, longestNote), "ms": took.Milliseconds(), "late": took >= body.Timeout()})
	_ = snake.Notify(ctx, "end", body)
	return nil
}
