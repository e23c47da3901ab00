package webapp

import (
	"bytes"
	"errors"
	"fmt"

	"snakepit/cube"
	"snakepit/internal/cube/sheet"
)

type cubeRequest struct {
	Chain    string        `json:"chain"` // in any notation, or a known name
	Notation cube.Notation `json:"notation"`
	Box      cube.Box      `json:"box"` // zero for a cube
}

// smallBox is the most cells for which a search is sure to be quick and small.
const smallBox = 64

// An offer is a chain that the user may have meant.
type offer struct {
	Chain string `json:"chain"`
	Words string `json:"words"`
}

func (s *Server) solveCube(p *peer, request cubeRequest) error {
	name := ""
	if known := cube.Lookup(request.Chain); len(known) == 1 {
		request.Chain, request.Notation, name = known[0].Chain.String(), cube.Letters, known[0].Name
	} else if len(known) > 1 {
		p.send("offers", mapped(known, func(k cube.Known) offer { return offer{k.Name, k.Name + ": " + k.About} }))
		return errors.New("several puzzles have that name")
	}
	reading, err := cube.Parse(request.Chain, request.Notation, request.Box)
	if ambiguous, ok := errors.AsType[*cube.AmbiguousError](err); ok {
		p.send("offers", mapped(ambiguous.Readings, func(r cube.Reading) offer { return offer{r.Chain.String(), "Read it as " + r.Notation.About()} }))
		return err
	} else if errors.Is(err, cube.ErrMiscounted) {
		return s.offerCorrections(p, request, err)
	} else if err != nil {
		return err
	}
	puzzle := cube.Puzzle{Chain: reading.Chain, Box: request.Box}
	puzzle.Box = puzzle.FilledBox()
	if name == "" {
		name = "Read as " + reading.Notation.About()
	}
	title := fmt.Sprintf("%s: %d blocks in %d runs, for a %v box.", name, puzzle.Chain.Len(), len(puzzle.Chain.Runs()), puzzle.Box)
	p.send("read", map[string]any{"title": title, "chain": puzzle.Chain.String()})
	fold, err := s.fold(p, puzzle)
	if errors.Is(err, cube.ErrNoSolution) {
		return s.offerCorrections(p, request, err)
	} else if err != nil {
		return err
	}
	return s.sendFold(p, sheet.New(title, puzzle.Box, fold))
}

// admit lets one search of a large box run at a time, and none on a public site.
func (s *Server) admit(p *peer, box cube.Box) (release func(), _ error) {
	switch {
	case box.Volume() <= smallBox:
		return func() {}, nil
	case s.isPublic():
		return nil, fmt.Errorf("this site solves up to %d blocks: run snakepit on your own machine for more", smallBox)
	}
	return acquire(p.ctx, s.bigCube)
}

func searchOptions(p *peer, doing string) cube.Options {
	return cube.Options{Progress: func(now cube.Progress) {
		p.report(now.Done, "%s: %.1f million positions", doing, float64(now.Nodes)/1e6)
	}}
}

func (s *Server) fold(p *peer, puzzle cube.Puzzle) (cube.Fold, error) {
	release, err := s.admit(p, puzzle.Box)
	if err != nil {
		return cube.Fold{}, err
	}
	defer release()
	return puzzle.Easiest(p.ctx, searchOptions(p, "Solving"))
}

// offerCorrections tries every reading, since a slip in one notation can give the right
// total for another. It returns the fault that called for them.
func (s *Server) offerCorrections(p *peer, request cubeRequest, fault error) error {
	readings, _ := cube.Readings(request.Chain, request.Notation) // it has been read before
	offers := []offer{}
	for _, reading := range readings {
		puzzle := cube.Puzzle{Chain: reading.Chain, Box: request.Box}
		release, err := s.admit(p, puzzle.FilledBox())
		if err != nil {
			continue
		}
		found, _, _ := puzzle.Corrections(p.ctx, searchOptions(p, "Trying corrections"))
		release()
		for _, c := range found {
			words := c.Change
			if len(readings) > 1 {
				words += ", read as " + reading.Notation.About()
			}
			offers = append(offers, offer{c.Chain.String(), words})
		}
	}
	p.send("offers", offers)
	return fault
}

type foldStep struct {
	From    int    `json:"from"`
	To      int    `json:"to"`
	Words   string `json:"words"`
	Warning string `json:"warning"`
	// Pose is where each block is after the step, with the loose tail flat.
	Pose []cube.Cell `json:"pose"`
}

func (s *Server) sendFold(p *peer, instructions *sheet.Sheet) error {
	var page bytes.Buffer
	if err := instructions.WriteHTML(&page); err != nil {
		return err
	}
	id := newID()
	s.kept.put(id, keptSheet, page.Bytes())
	p.send("fold", map[string]any{"box": instructions.Box, "steps": foldSteps(instructions.Fold), "start": instructions.Start(), "sheet": id})
	return nil
}

// foldSteps lays the loose tail as a staircase of the last two directions, as
// [cube.Twist] takes it to lie.
func foldSteps(fold cube.Fold) []foldStep {
	steps := fold.Steps()
	out := make([]foldStep, len(steps))
	for i, step := range steps {
		pose := append([]cube.Cell{}, fold.Solution...)
		other := steps[min(max(i-1, 1-i), len(steps)-1)].Direction // the first run has only one after it
		stair := [2]cube.Direction{other, step.Direction}
		for j, loose := range steps[i+1:] {
			onward, offset := 1, stair[j%2].Offset()
			if loose.To < loose.From {
				onward = -1
			}
			for block := loose.From; block != loose.To; block += onward {
				at := pose[block-1]
				pose[block-1+onward] = cube.Cell{at[0] + offset[0], at[1] + offset[1], at[2] + offset[2]}
			}
		}
		out[i] = foldStep{step.From, step.To, step.String(), step.Warning(), pose}
	}
	return out
}
