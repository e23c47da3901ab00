package measure

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"snakepit/battle"
	"snakepit/battle/arena"
	"snakepit/battle/engine"
	"snakepit/internal/battle/gamelog"
	"snakepit/internal/battle/review"
	"snakepit/internal/battle/review/reviewtest"
	"snakepit/internal/common/store"
	"snakepit/internal/common/text"
)

// This file plays the games that are measured, and keeps them on disk.

var (
	gamesDir  = flag.String("games", "", "folder that keeps the games; without it nothing is measured")
	firstSeed = flag.Uint64("seed", 100_000, "seed of the first game")
	gameCount = flag.Int("count", 0, "games to measure, in place of each test's default")
)

// playNodes is the search of the snakes in these games. It is enough for the engine to use
// its tree among three or four snakes.
const playNodes = 2000

const maxTurns = 1000

// A mode is a kind of game on 11×11.
type mode struct {
	name    string
	ruleset battle.Ruleset
	gameMap battle.Map
	snakes  int
}

var (
	duels       = mode{"duels", battle.Standard, battle.StandardMap, 2}
	standard    = mode{"standard", battle.Standard, battle.StandardMap, 4}
	royale      = mode{"royale", battle.Royale, battle.StandardMap, 4}
	constrictor = mode{"constrictor", battle.Constrictor, battle.EmptyMap, 4}
	snail       = mode{"snail", battle.Standard, battle.SnailMap, 4}
	royaleDuel  = mode{"royale-duel", battle.Royale, battle.StandardMap, 2}
)

func (m mode) deal(t testing.TB, seed uint64) *battle.Game {
	t.Helper()
	rules := battle.Rules{Ruleset: m.ruleset, Map: m.gameMap, Settings: battle.DefaultSettings()}
	g, err := battle.NewGame(rules, 11, 11, []string{"A", "B", "C", "D"}[:m.snakes], seed)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// count skips the test unless it was asked for, and returns how many games it should measure.
func count(t testing.TB, usual int) int {
	t.Helper()
	if *gamesDir == "" {
		t.Skip("give -games DIR to measure")
	}
	if *gameCount > 0 {
		return *gameCount
	}
	return usual
}

func enginePlayer(t testing.TB, nodes int64) reviewtest.Player {
	return reviewtest.BotPlayer(t, engine.New(engine.Options{Nodes: nodes}))
}

func cachePath(set string, seed uint64) string {
	return filepath.Join(*gamesDir, set, fmt.Sprintf("%d.jsonl.gz", seed))
}

// cached returns the game of that set and seed, and plays it only if it is not on disk.
func cached(t testing.TB, set string, seed uint64, play func() *arena.Record) *gamelog.Game {
	t.Helper()
	path := cachePath(set, seed)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		var log bytes.Buffer
		packer, _ := gzip.NewWriterLevel(&log, gzip.BestSpeed)
		err = errors.Join(gamelog.Write(packer, play(), nil), packer.Close(), os.MkdirAll(filepath.Dir(path), 0o755))
		data = log.Bytes()
		err = errors.Join(err, store.WriteBytes(path, data))
	}
	if err != nil {
		t.Fatal(err)
	}
	log, err := text.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	game, err := gamelog.Read(log)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return game
}

func mustReview(t testing.TB, game *gamelog.Game, id string) *review.Review {
	t.Helper()
	r, err := review.Analyze(t.Context(), game, id, review.Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// mustJudge searches a position with factor times the review's quick search.
func mustJudge(t testing.TB, judge *review.Judge, s *battle.State, id string, factor int) review.Judgement {
	t.Helper()
	j, err := judge.Position(t.Context(), s, id, factor)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

// requireShare logs a result, and fails if it is below its goal.
func requireShare(t testing.TB, what string, hits, total int, goal float64) {
	t.Helper()
	t.Logf("%s: %d of %d (%.1f%%)", what, hits, total, 100*float64(hits)/float64(total))
	if total == 0 || float64(hits) < goal*float64(total) {
		t.Errorf("that is below %.0f%%", 100*goal)
	}
}

// selfPlay returns a game in which the engine plays every snake.
func selfPlay(t testing.TB, m mode, seed uint64) *gamelog.Game {
	t.Helper()
	return cached(t, "self-"+m.name, seed, func() *arena.Record {
		game := m.deal(t, seed)
		if m.ruleset == battle.Constrictor { // it has no chance after the deal, so many games would be the same
			random := rand.New(rand.NewPCG(seed, 0))
			for range openingTurns {
				game.Play(safeMoves(random, &game.State))
			}
		}
		return reviewtest.Play(game, maxTurns, enginePlayer(t, playNodes))
	})
}

// openingTurns are too few for two heads to meet.
const openingTurns = 2

func safeMoves(random *rand.Rand, s *battle.State) (moves []battle.Move) {
	for i := range s.Snakes {
		safe := s.SafeMoves(i)
		moves = append(moves, safe[random.IntN(len(safe))])
	}
	return moves
}
