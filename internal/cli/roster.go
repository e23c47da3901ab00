package cli

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"snakepit/battle/arena"
	"snakepit/internal/battle/bots"
	"snakepit/internal/battle/client"
	"snakepit/internal/battle/wire"
	"snakepit/internal/text"
)

// labelled matches NAME=BOT. The colon keeps engine:nodes=2000 and URLs with a query out.
var labelled = regexp.MustCompile(`^([^:/=?]{1,40})=(.+)$`)

// roster is the players named on a command line.
type roster struct {
	players []arena.Player
	looks   map[string]wire.Customizations // by name
}

func newRoster(args []string, limits bots.Limits, wait time.Duration) (*roster, error) {
	r := &roster{looks: map[string]wire.Customizations{}}
	for _, arg := range args {
		name, spec := arg, arg
		if parts := labelled.FindStringSubmatch(arg); parts != nil {
			name, spec = parts[1], parts[2]
		}
		var player arena.Player
		if client.IsURL(spec) {
			snake, err := client.New(spec)
			if err != nil {
				return nil, err
			}
			snake.Wait, snake.Looks, player.Remote = wait, r.looks, snake
			if name == spec && snake.HasSecrets() {
				name = snake.String() // names are sent to the other snakes, and logged
			}
		} else {
			var err error
			if player.Bot, err = bots.New(spec, limits); err != nil {
				return nil, fmt.Errorf("%w, or a snake's URL", err)
			}
		}
		player.Name = r.freeName(name)
		r.players = append(r.players, player)
	}
	return r, nil
}

func (r *roster) freeName(name string) string {
	free := name
	for n := 2; slices.ContainsFunc(r.players, func(p arena.Player) bool { return p.Name == free }); n++ {
		free = fmt.Sprintf("%s#%d", name, n)
	}
	return free
}

// greet checks that each URL is a snake, and notes its look.
func (r *roster) greet(ctx context.Context, cmd *cobra.Command) error {
	for _, p := range r.players {
		look := wire.Customizations{Color: defaultColor, Head: "default", Tail: "default"}
		if snake, remote := p.Remote.(*client.Snake); remote {
			var err error
			look, err = snake.Greet(ctx, func() {
				cmd.PrintErrf("snakepit: waiting up to %v for %s to start\n", snake.Wait, text.Plain(snake.String()))
			})
			if ctx.Err() != nil {
				return stopped(ctx.Err())
			} else if err != nil {
				return err
			}
		}
		r.looks[p.Name] = look
	}
	return nil
}

func (r *roster) close() {
	for _, p := range r.players {
		if snake, remote := p.Remote.(*client.Snake); remote {
			snake.Close()
		}
	}
}
