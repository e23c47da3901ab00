package arcade_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snakepit/arcade"
	"snakepit/arcade/bot"
	"snakepit/grid"
)

var update = flag.Bool("update", false, "add replays to testdata/replays.jsonl for new levels")

// playable is every level, and some random mixes.
func playable(mixes int) []arcade.Level {
	levels, random := arcade.Levels(), rand.New(rand.NewPCG(1, 1))
	for count := len(levels) + mixes; len(levels) < count; {
		set := arcade.Mechanics(random.Uint32()) & arcade.AllMechanics
		if level, err := arcade.Mix(set.String()); err == nil {
			levels = append(levels, level)
		}
	}
	return levels
}

// play checks each frame of a short game by a bot that sees all.
func play(t *testing.T, level arcade.Level, seed uint64, frames int) *arcade.Game {
	t.Helper()
	g, err := arcade.NewGame(level, seed)
	if err != nil {
		t.Fatal(err)
	}
	player := bot.New()
	for g.Outcome() == arcade.Playing && g.Frame() < frames {
		before := g.View(arcade.FullSight)
		g.TickWith(player, arcade.FullSight)
		if err := checkFrame(before, g.View(arcade.FullSight), g.View(arcade.PlayerSight)); err != nil {
			t.Fatalf("%v, seed %d, frame %d: %v", level.Mechanics, seed, g.Frame(), err)
		}
	}
	g.Stop()
	return g
}

func checkFrame(before, full, seen *arcade.View) error {
	cells := map[grid.Cell]bool{}
	for _, c := range full.Body {
		cells[c] = true
	}
	things := slices.Concat(full.Fruit, full.Bombs)
	switch {
	case len(cells) != len(full.Body):
		return errors.New("the body overlaps itself")
	case full.Length < before.Length || full.Points < before.Points || full.Length < len(full.Body):
		return errors.New("the snake or its score shrank")
	case full.Value < 50 || full.Value > 250:
		return errors.New("the fruit's value is out of range")
	case full.Body[0] != before.Body[0] && full.Frame%arcade.StepPeriod != 0:
		return errors.New("the snake moved between steps")
	case slices.ContainsFunc(things, func(item arcade.Item) bool { return !full.Board.Holds(item.Cell) }):
		return errors.New("something is in the wall")
	case full.Outcome != arcade.Playing:
		return nil
	case len(full.Fruit) == 0 && full.Length+len(full.Bombs) < full.Board.Side()*full.Board.Side()-1:
		return errors.New("there is no fruit")
	}
	for _, item := range slices.Concat(seen.Fruit, seen.Bombs) {
		if item.Moves || item.Heading != 0 || !slices.ContainsFunc(things, func(thing arcade.Item) bool { return thing.Cell == item.Cell }) {
			return fmt.Errorf("the player sees %+v", item)
		}
	}
	return nil
}

func TestEveryLevelKeepsTheContract(t *testing.T) {
	t.Parallel()
	for i, level := range playable(24) {
		g := play(t, level, uint64(i), 1200)
		data, _ := json.Marshal(g.Replay())
		replay, err := arcade.ReadReplay(bytes.NewReader(data))
		if err != nil {
			t.Fatalf("%v: %v", level.Mechanics, err)
		}
		again, _ := replay.NewGame()
		for again.Outcome() == arcade.Playing {
			replay.Tick(again)
		}
		if got, want := again.View(arcade.FullSight), g.View(arcade.FullSight); !reflect.DeepEqual(got, want) {
			t.Errorf("%v replays as\n%+v, not\n%+v", level.Mechanics, got, want)
		}
		if level.Number > 0 && (level.Number != i+1 || len(level.About) > 76 || replay.Fruit < 5) {
			t.Errorf("level %d, in place %d, has a line of %d bytes and gave %d fruit", level.Number, i+1, len(level.About), replay.Fruit)
		}
	}
}

// A change to the rules or the random draws would spoil users' stored games.
func TestStoredReplaysStillOpen(t *testing.T) {
	const path = "testdata/replays.jsonl"
	data, _ := os.ReadFile(path)
	for _, level := range arcade.Levels()[bytes.Count(data, []byte("\n")):] {
		if !*update {
			t.Fatalf("%s has no stored replay: run with -update", level.Name)
		}
		line, _ := json.Marshal(play(t, level, 7, 3000).Replay())
		data = append(append(data, line...), '\n')
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for line := range bytes.Lines(data) {
		if _, err := arcade.ReadReplay(bytes.NewReader(line)); err != nil {
			t.Errorf("%.40s: %v", line, err)
		}
	}
}

const shortReplay = `{"version":1,"level":1,"seed":"1","frames":10,"fruit":0,"points":0,"outcome":"stopped","moves":"RU"}`

func TestBadReplays(t *testing.T) {
	for _, c := range [][3]string{
		{`"version":1`, `"version":2,"level":"new"`, "newer snakepit"},
		{`"version":1,`, ``, `needs a "version"`},
		{`"level":1`, `"level":40`, `no level "40"`},
		{`"level":1`, `"level":0,"mix":"lasers"`, "no mechanic"},
		{`"RU"`, `"RX"`, "move 2"},
		{`"frames":10`, `"frames":900000000000`, "does not fit"},
		{`"fruit":0`, `"fruit":99`, "claims 99 fruit"},
		{`"stopped"`, `"won"`, `ends as "won"`},
		{`"frames":10`, `"frames":[]`, `"frames" must be a whole number`},
		{`}`, ``, "not an arcade replay"},
		{`"RU"`, `"` + strings.Repeat("R", 3<<20) + `"`, "at most 2 MiB"},
	} {
		if _, err := arcade.ReadReplay(strings.NewReader(strings.Replace(shortReplay, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %.30s: %v", c[1], err)
		}
	}
}

func FuzzReadReplay(f *testing.F) {
	f.Add(shortReplay)
	f.Add(strings.Replace(shortReplay, `"level":1`, `"level":0,"mix":"walls,portal"`, 1))
	f.Fuzz(func(t *testing.T, text string) {
		if replay, err := arcade.ReadReplay(strings.NewReader(text)); err == nil {
			if _, err := replay.NewGame(); err != nil {
				t.Errorf("%q was read, but: %v", text, err)
			}
		}
	})
}
