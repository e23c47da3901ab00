package webapp

import (
	"cmp"
	"context"
	"net/http"

	"snakepit/arcade"
	"snakepit/arcade/bot"
	"snakepit/battle"
	"snakepit/blind"
	"snakepit/cube"
	"snakepit/perfect"
	"snakepit/perfect/agent"
)

// A showcase is a short game of each part, for the home page to loop. It is played once,
// by the real solvers.
type showcase struct {
	Battle  []position    `json:"battle"`
	Arcade  []arcadeScene `json:"arcade"`
	Perfect []lane        `json:"perfect"`
	Blind   playedCover   `json:"blind"`
	Cube    cube.Solution `json:"cube"`
}

func (s *Server) serveShowcase(w http.ResponseWriter, _ *http.Request) {
	show, err := s.showcase()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	writeJSON(w, show)
}

func newShowcase() (*showcase, error) {
	var show showcase
	cover, coverErr := coverRequest{blind.Strategies()[0].Name, 37, 29}.play()
	fold, foldErr := cube.Puzzle{Chain: cube.Lookup("cubra-blue")[0].Chain}.Solve(context.Background(), cube.Options{})
	show.Blind, show.Cube = cover, fold.Solution
	return &show, cmp.Or(coverErr, foldErr, show.playBattle(), show.playArcade(), show.playPerfect())
}

func (s *showcase) playBattle() error {
	const seed, firstTurn, lastTurn, nodes = 2, 30, 220, 400
	r, err := newRecorder(battle.Standard, seed, "A", "B", "C", "D")
	if err != nil {
		return err
	}
	err = r.playOut(context.Background(), map[string]int64{"A": nodes, "B": nodes, "C": nodes, "D": nodes}, lastTurn)
	frames := r.record.Frames
	for _, frame := range frames[min(firstTurn, len(frames)/2):] {
		s.Battle = append(s.Battle, newPosition(frame.State, frames[0].State.Index))
	}
	return err
}

func (s *showcase) playArcade() error {
	const fromFruit, steps = 14, 240
	level, err := arcade.FindLevel("Dodgeball")
	game, gameErr := arcade.NewGame(level, 1)
	if err = cmp.Or(err, gameErr); err != nil {
		return err
	}
	for player := bot.New(); len(s.Arcade) < steps && game.Outcome() == arcade.Playing; {
		for range arcade.StepPeriod {
			game.TickWith(player, arcade.PlayerSight)
		}
		if v := game.View(arcade.PlayerSight); v.Eaten >= fromFruit {
			s.Arcade = append(s.Arcade, newArcadeScene(v, player.Plan()))
		}
	}
	return nil
}

func (s *showcase) playPerfect() error {
	racers, err := raceRequest{Agents: []string{agent.BuiltIn()[0].Name}, Width: 8, Height: 8, Seed: 1}.racers(false)
	for err == nil && racers[0].game.Outcome() == perfect.Playing {
		racers[0].move()
		s.Perfect = append(s.Perfect, racers[0].lane())
	}
	return err
}
