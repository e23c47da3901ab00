package source

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"snakepit/internal/battle/gamelog"
	"snakepit/internal/battle/ladder"
	"snakepit/internal/battle/ladder/laddertest"
)

const link = "https://arena.battlesnake.com/games/"

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../gamelog/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// standIn returns an Arena with the same game under each ID.
func standIn(t *testing.T, ids ...string) *laddertest.Server {
	t.Helper()
	game, err := gamelog.Read(strings.NewReader(sample(t, "control-log-ok.jsonl")))
	if err != nil {
		t.Fatal(err)
	}
	arena := laddertest.New(t)
	for _, id := range ids {
		arena.Add(id, game)
	}
	return arena
}

// enter changes to a new folder with these files.
func enter(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, contents := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(contents), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWalk(t *testing.T) {
	log, arena := sample(t, "control-log-ok.jsonl"), standIn(t, "known")
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	if _, err := fmt.Fprint(zipper, log); errors.Join(err, zipper.Close()) != nil {
		t.Fatal(err)
	}
	enter(t, map[string]string{
		"run/run.json": "{}", "run/report.json": "{}", "run/games/000001.jsonl": log, "run/games/000002.jsonl.partial": "{",
		"kept/bad.json": "{", "kept/deep/x.JSON.gz": zipped.String(), "kept/two.log": log + log, "kept/.git/x.json": "{", "kept/notes.txt": "",
		"empty/notes.txt": "",
	})
	opener := Opener{API: arena.API, Stdin: strings.NewReader(log)}
	inputs := []string{"run", "kept/", "./run/games/000001.jsonl", "missing", "empty", link + "unknown", link + "known", link + "known?turn=2", "-"}
	var got []string
	for found := range opener.Walk(t.Context(), inputs) {
		what := found.Name
		if found.Err != nil {
			what = "error in " + strings.Split(found.Err.Error(), ":")[0]
		} else if again, err := opener.Open(t.Context(), found.Input, found.ID); found.Input != "-" && (err != nil || again.Title() != found.Game.Title()) {
			t.Errorf("%s can't be opened again: %v", found.Name, err)
		}
		got = append(got, fmt.Sprintf("%d/%d %s", found.Done, found.Total, filepath.ToSlash(what)))
	}
	want := []string{
		"0/9 run/games/000001.jsonl", "1/9 error in kept/bad.json", "2/9 kept/deep/x.JSON.gz", "3/9 kept/two.log (game g)", "3/9 kept/two.log (game 2)",
		"4/9 error in missing", "5/9 error in empty", "6/9 error in game unknown", "7/9 " + link + "known", "8/9 standard input",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestWalkStops(t *testing.T) {
	log := sample(t, "control-log-ok.jsonl")
	enter(t, map[string]string{"a.json": log + log + log, "b.json": log})
	for range (Opener{}).Walk(t.Context(), []string{"."}) {
		break // the runtime panics if the walk goes on
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	games := 0
	for range (Opener{}).Walk(ctx, []string{"."}) {
		games++
		cancel()
	}
	if games != 1 {
		t.Errorf("got %d games", games)
	}
}

func downloadAll(t *testing.T, arena *laddertest.Server, ids ...string) (outcomes string, err error) {
	t.Helper()
	client, _ := ladder.NewClient(arena.API, "")
	err = Download(t.Context(), client, ids, "out", func(s Saved) {
		game, openErr := Opener{}.Open(t.Context(), s.Path, "")
		switch {
		case s.Err != nil:
			outcomes += "failed "
		case openErr != nil || game.ID != s.ID || game.Winner != "rival":
			t.Errorf("%s: %v", s.Path, openErr)
		case s.Kept:
			outcomes += "kept "
		default:
			outcomes += "saved "
		}
	})
	return outcomes, err
}

func TestDownloadAsksOnlyForWhatIsMissing(t *testing.T) {
	arena := standIn(t, "a", "b", "c")
	var requests, active atomic.Int32
	arena.Intercept = func(http.ResponseWriter, *http.Request) bool {
		defer active.Add(-1)
		requests.Add(1)
		if active.Add(1) > parallelGames {
			t.Error("too many requests at once")
		}
		return false
	}
	enter(t, map[string]string{"out/c.jsonl": "damaged"})
	if got, err := downloadAll(t, arena, "a", "unknown", "c"); got != "saved failed saved " || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	requests.Store(0)
	if got, err := downloadAll(t, arena, "a", "b", "c"); got != "kept saved kept " || err != nil || requests.Load() != 2 {
		t.Errorf("got %q and %v, after %d requests", got, err, requests.Load())
	}
	if files, _ := filepath.Glob("out/*"); len(files) != 4 || filepath.Base(files[3]) != "c.jsonl.damaged" {
		t.Errorf("the folder has %q", files)
	}
}

// busyArena asks for a pause at every request, and counts them. Each test has its own, since a
// request that was cancelled may still arrive later.
func busyArena(t *testing.T) (*laddertest.Server, *atomic.Int32) {
	t.Helper()
	arena, requests := standIn(t), new(atomic.Int32)
	arena.Intercept = func(w http.ResponseWriter, _ *http.Request) bool {
		requests.Add(1)
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusTooManyRequests)
		return true
	}
	return arena, requests
}

func TestDownloadLeavesBusyArenaAlone(t *testing.T) {
	arena, requests := busyArena(t)
	enter(t, nil)
	if _, err := downloadAll(t, arena, strings.Split("abcdefgh", "")...); !errors.Is(err, ladder.ErrUnavailable) || requests.Load() > parallelGames {
		t.Errorf("got %v after %d requests", err, requests.Load())
	}
}

func TestWalkLeavesBusyArenaAlone(t *testing.T) {
	arena, requests := busyArena(t)
	for found := range (Opener{API: arena.API}).Walk(t.Context(), []string{link + "a", link + "b"}) {
		if found.Err == nil || requests.Load() != 1 {
			t.Errorf("got %v after %d requests", found.Err, requests.Load())
		}
	}
}
