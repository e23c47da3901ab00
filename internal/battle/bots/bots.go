// Package bots makes the built-in bots from their names.
package bots

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"snakepit/battle"
	"snakepit/battle/engine"
	"snakepit/internal/battle/btas"
	"snakepit/internal/battle/network"
)

// Default is the name of the strongest bot.
const Default = "engine"

// Help lists the names that New accepts.
const Help = "engine, engine:nodes=N, engine:depth=N, engine:think=D, engine:weights=DIR, btas, random"

// Limits is what the user allows a searching bot on each move. Zero means no limit.
type Limits struct {
	Threads int
	Think   time.Duration
	// Fallback is the time for an engine that nothing else limits.
	Fallback time.Duration
	// ReadWeights returns the files of a folder that a name gives. Without it, none may.
	ReadWeights func(dir string) ([][]byte, error)
}

// New returns the bot with that name. A name may carry options after a colon,
// as in "engine:nodes=2000,depth=6".
func New(name string, limits Limits) (battle.Bot, error) {
	kind, options, hasOptions := strings.Cut(name, ":")
	switch kind = strings.ToLower(kind); {
	case kind == "engine":
		o := engine.Options{Threads: limits.Threads, Think: limits.Think}
		if hasOptions {
			if err := limits.readOptions(options, &o); err != nil {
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

func (l Limits) readOptions(options string, into *engine.Options) error {
	for option := range strings.SplitSeq(options, ",") {
		key, value, _ := strings.Cut(option, "=")
		n, _ := strconv.ParseInt(value, 10, 32)
		switch key = strings.ToLower(key); key {
		case "weights":
			var err error
			if into.Weights, err = l.readWeights(value); err != nil {
				return err
			}
			continue
		case "nodes":
			into.Nodes = n
		case "depth":
			into.Depth = int(n)
		case "think":
			into.Think, _ = time.ParseDuration(strings.ToLower(value))
			n = int64(into.Think)
		default:
			return fmt.Errorf("unknown option %.40q: use nodes=2000, depth=4, think=5ms or weights=DIR", key)
		}
		if n < 1 {
			return fmt.Errorf("%s is %.40q: give a value above 0, as in nodes=2000, depth=4 or think=5ms", key, value)
		}
	}
	return nil
}

func (l Limits) readWeights(dir string) (*engine.Weights, error) {
	if l.ReadWeights == nil {
		return nil, errors.New("weights can't be read from files here")
	}
	files, err := l.ReadWeights(dir)
	if err != nil {
		return nil, err
	} else if len(files) == 0 || dir == "" {
		return nil, fmt.Errorf("%.200q holds no weights: give a folder made by snakepit battle tune", dir)
	}
	return engine.NewWeights(files...)
}

// LocalWeights is a ReadWeights for this machine's folders.
func LocalWeights(dir string) (files [][]byte, _ error) {
	byKind, err := network.ReadFolder(dir)
	for _, kind := range network.Kinds() {
		if file, ok := byKind[kind]; ok {
			files = append(files, file)
		}
	}
	return files, err
}
