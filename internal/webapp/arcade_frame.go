package webapp

import (
	"snakepit/arcade"
	"snakepit/grid"
)

// An arcadeScene is what is on the board. Cells are numbered row by row.
type arcadeScene struct {
	Rings    int       `json:"rings"`
	Body     []int     `json:"body"`
	Heading  string    `json:"heading"`
	Fruit    []int     `json:"fruit"`
	Fades    []float64 `json:"fades"`
	Bombs    []int     `json:"bombs"`
	Missiles []int     `json:"missiles"`
	Phantom  []int     `json:"phantom"`
	Exit     *int      `json:"exit"`
	Crash    *int      `json:"crash"`
	Plan     []int     `json:"plan"`
}

var arcadeSize = grid.Size{Width: arcade.Side, Height: arcade.Side}

func newArcadeScene(v *arcade.View, plan []grid.Cell) arcadeScene {
	cell := func(item arcade.Item) int { return arcadeSize.Index(item.Cell) }
	scene := arcadeScene{
		Rings: v.Board.Rings, Body: mapped(v.Body, arcadeSize.Index), Heading: v.Heading.String(),
		Fruit: mapped(v.Fruit, cell), Bombs: mapped(v.Bombs, cell),
		Fades:    mapped(v.Fruit, func(item arcade.Item) float64 { return item.Fade }),
		Missiles: mapped(v.Missiles, arcadeSize.Index), Phantom: mapped(v.Phantom, arcadeSize.Index), Plan: mapped(plan, arcadeSize.Index),
	}
	if v.Exit != nil {
		scene.Exit = new(arcadeSize.Index(*v.Exit))
	}
	if v.Outcome == arcade.HitBody || v.Outcome == arcade.HitBomb {
		scene.Crash = new(arcadeSize.Index(v.Crash))
	}
	return scene
}

// An arcadeFrame is a moment of a game.
type arcadeFrame struct {
	arcadeScene
	Frame   int           `json:"frame"`
	Eaten   int           `json:"eaten"`
	Points  int           `json:"points"`
	Value   int           `json:"value"`
	Outcome string        `json:"outcome"`
	Paused  bool          `json:"paused"`
	Speed   int           `json:"speed"`
	StepMs  float64       `json:"step_ms"`
	Events  []arcadeEvent `json:"events"` // since the last frame that was sent
	Moves   string        `json:"moves"`  // likewise; the page can resume a game from them
	// TurnedAt is when the page's last turn reached the game, in microseconds since 1970.
	TurnedAt int64 `json:"turned_at"`
}

type arcadeEvent struct {
	Kind   string `json:"kind"`
	Cell   int    `json:"cell"`
	Points int    `json:"points"`
}

func eventsAfter(v *arcade.View, frame int) []arcadeEvent {
	events := []arcadeEvent{}
	for _, e := range v.Events {
		if e.Frame > frame {
			kind := [...]string{arcade.Ate: "ate", arcade.Stolen: "stolen", arcade.Shot: "shot"}[e.Kind]
			events = append(events, arcadeEvent{kind, arcadeSize.Index(e.Cell), e.Points})
		}
	}
	return events
}
