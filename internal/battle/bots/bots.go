// Package bots makes the built-in bots from their names.
package bots

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"snakepit/battle"
	"snakepit/battle/engine"
)

// Default is the name of the strongest bot.
const Default = "engine"

// Help lists the names that New accepts.
const Help = "engine, engine:nodes=N, engine:depth=N or random"

// Limits is what the user allows a searching bot on each move. Zero means no limit.
type Limits struct {
	Threads int
	Think   time.Duration
}

// New returns the bot with that name. A name may carry options after a colon,
// as in "engine:nodes=2000,depth=6".
func New(name string, limits Limits) (battle.Bot, error) {
	kind, options, hasOptions := strings.Cut(strings.ToLower(name), ":")
	switch {
	case kind == "engine":
		o := engine.Options{Threads: limits.Threads, Think: limits.Think}
		if hasOptions {
			if err := readOptions(options, &o); err != nil {
				return nil, fmt.Errorf("bot %.60q: %w", name, err)
			}
		}
		return engine.New(o), nil
	case kind == "random" && !hasOptions:
		return random{}, nil
	}
	return nil, fmt.Errorf("unknown bot %.60q: use %s", name, Help)
}

func readOptions(options string, into *engine.Options) error {
	for option := range strings.SplitSeq(options, ",") {
		key, value, _ := strings.Cut(option, "=")
		if key != "nodes" && key != "depth" {
			return fmt.Errorf("unknown option %.40q: use nodes=N or depth=N", key)
		}
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 {
			return fmt.Errorf("%s must be a whole number above 0, not %.40q", key, value)
		}
		if key == "nodes" {
			into.Nodes = int64(n)
		} else {
			into.Depth = n
		}
	}
	return nil
}
