package runs

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Package cli tests resuming, from the command line.

func open(dir string) (*Folder, error) { return Open(dir, Setup{"seed": 1}, func(string) {}) }

func TestOnlyOneArenaUsesAFolderAtATime(t *testing.T) {
	dir := t.TempDir()
	first, err := open(dir)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := open(dir); err == nil || !strings.Contains(err.Error(), "another arena") {
		t.Errorf("got %v", err)
	}
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	second, err := open(dir)
	if err != nil || second.Close() != nil {
		t.Errorf("after the first closed: %v", err)
	}
}

func TestForeignFoldersAreRefused(t *testing.T) {
	for want, file := range map[string][2]string{
		"format version 2": {"run.json", `{"version":2}`},
		"no run.json":      {"games/000001.jsonl", "{}"},
	} {
		dir := t.TempDir()
		if os.Mkdir(filepath.Join(dir, "games"), 0o755) != nil || os.WriteFile(filepath.Join(dir, file[0]), []byte(file[1]), 0o644) != nil {
			t.Fatal("cannot write the folder")
		}
		if _, err := open(dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLastLineOfAnyLength(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	for _, want := range []string{"", "short", strings.Repeat("long", 50_000)} {
		for _, before := range []string{"", "first\r\n"} {
			if err := os.WriteFile(path, []byte(before+want+"\r\n"), 0o644); err != nil {
				t.Fatal(err)
			}
			if got, err := lastLine(path); string(got) != cmp.Or(want, strings.TrimSpace(before)) || err != nil {
				t.Errorf("got %d bytes, want %d: %v", len(got), len(want), err)
			}
		}
	}
}
