// Package bots makes the built-in bots from their names.
package bots

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"snakepit/battle"
	"snakepit/battle/engine"
	"snakepit/internal/battle/btas"
)

// Default is the name of the strongest bot.
const Default = "engine"

// Help lists the names that New accepts.
const Help = "engine, engine:nodes=N, engine:depth=N, engine:think=D, btas, random"

// Limits is what the user allows a searching bot on each move. Zero means no limit.
type Limits struct {
	Threads int
	Think   time.Duration
	// Fallback is the time for an engine that nothing else limits.
	Fallback time.Duration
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
		if o.Think == 0 && o.Nodes == 0 && o.Depth == 0 {
			o.Think = limits.Fallback
		}
		return engine.New(o), nil
	case kind == "btas" && !hasOptions:
		return btas.Bot{}, nil
	case kind == "random" && !hasOptions:
		return random{}, nil
	}
	return nil, fmt.Errorf("unknown bot %.60q: use %s", name, Help)
}

func readOptions(options string, into *engine.Options) error {
	for option := range strings.SplitSeq(options, ",") {
		key, value, _ := strings.Cut(option, "=")
		n, _ := strconv.ParseInt(value, 10, 32)
		switch key {
		case "nodes":
			into.Nodes = n
		case "depth":
			into.Depth = int(n)
		case "think":
			into.Think, _ = time.ParseDuration(value)
			n = int64(into.Think)
		default:
			return fmt.Errorf("unknown option %.40q: use nodes=2000, depth=4 or think=5ms", key)
		}
		if n < 1 {
			return fmt.Errorf("%s is %.40q: give a value above 0, as in nodes=2000, depth=4 or think=5ms", key, value)
		}
	}
	return nil
}
