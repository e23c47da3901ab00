package webapp

import (
	"encoding/json"
	"io/fs"
	"path/filepath"
	"strings"

	"snakepit/internal/battle/runs"
)

// showStandings sends those of a match that was played here, or of a saved run.
func (s *Server) showStandings(p *peer, request struct{ Match, Run string }) error {
	if request.Run == "" {
		data, err := s.kept.open(request.Match, keptStandings)
		if err != nil {
			return err
		}
		var kept json.RawMessage
		if err = json.NewDecoder(data).Decode(&kept); err == nil {
			p.send("standings", kept)
		}
		return err
	}
	if s.isPublic() {
		return errNoFiles
	}
	saved, err := runs.Read(p.ctx, request.Run)
	if err != nil {
		return err
	}
	result := standings{Ruleset: saved.Ruleset, Planned: len(saved.Results), Report: saved.Report, Games: mapped(saved.Results, newGameRow)}
	if saved.Damage != nil {
		result.Note = "Later games are left out: " + saved.Damage.Error()
	}
	p.send("standings", result)
	return nil
}

// listRuns finds the runs in and just below the folder that the server was started in.
func (s *Server) listRuns(p *peer, _ struct{}) error {
	const mostDepth, mostEntries = 3, 20_000
	if s.isPublic() {
		return errNoFiles
	}
	found, seen := []string{}, 0
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch seen++; {
		case seen > mostEntries || p.ctx.Err() != nil:
			return fs.SkipAll
		case err != nil || path == ".":
			return nil //nolint:nilerr // a folder that can't be read has no run to offer
		case entry.Name() == "run.json":
			found = append(found, filepath.Dir(path))
		case entry.IsDir() && (entry.Name() == "games" || entry.Name()[0] == '.' || strings.Count(path, string(filepath.Separator)) >= mostDepth):
			return fs.SkipDir
		}
		return nil
	})
	p.send("runs", found)
	return err
}
