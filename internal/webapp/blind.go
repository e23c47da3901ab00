package webapp

import (
	"cmp"
	"math"
	"slices"

	"snakepit/blind"
	"snakepit/grid"
)

// mostBlindCells keeps a board's moves to a few megabytes.
const mostBlindCells = 100_000

type coverRequest struct {
	Strategy string `json:"strategy"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
}

type coverJSON struct {
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Ratio  float64 `json:"ratio"`
	Missed int     `json:"missed"`
}

func newCoverJSON(c blind.Cover) coverJSON {
	return coverJSON{c.Board.Width, c.Board.Height, c.Ratio(), c.Missed}
}

type playedCover struct {
	coverJSON
	Moves  string `json:"moves"`
	Budget int    `json:"budget"`
}

func (r coverRequest) play() (playedCover, error) {
	strategy, err := blind.FindStrategy(r.Strategy)
	board := grid.Size{Width: r.Width, Height: r.Height}
	if err = cmp.Or(err, inRange("the width", r.Width, 1, mostBlindCells), inRange("the height", r.Height, 1, mostBlindCells),
		inRange("the number of cells", board.Area(), 1, mostBlindCells)); err != nil {
		return playedCover{}, err
	}
	moves := blind.Record(strategy, blind.MovesPerCell*board.Area())
	cover := new(blind.Simulator).Cover(moves, board)
	return playedCover{newCoverJSON(cover), string(mapped(moves[:cover.Moves], grid.Direction.Letter)), len(moves)}, nil
}

func (s *Server) cover(p *peer, request coverRequest) error {
	result, err := request.play()
	if err == nil {
		p.send("cover", result)
	}
	return err
}

// shapesOf returns boards of about one area, from tall to wide.
func shapesOf(area int) (boards []grid.Size) {
	const steps = 60
	for i := range steps + 1 {
		short := int(math.Round(math.Pow(float64(area), 0.5*float64(i)/steps)))
		long := max(area/short, 1)
		boards = append(boards, grid.Size{Width: short, Height: long}, grid.Size{Width: long, Height: short})
	}
	slices.SortFunc(boards, func(a, b grid.Size) int { return cmp.Compare(a.Width*b.Height, b.Width*a.Height) })
	return slices.Compact(boards)
}

func (s *Server) compareShapes(p *peer, request struct{ Area int }) error {
	if err := inRange("the number of cells", request.Area, 1, mostBlindCells); err != nil {
		return err
	}
	boards, strategies := shapesOf(request.Area), blind.Strategies()
	var simulator blind.Simulator
	for i, named := range strategies {
		moves := blind.Record(named.Strategy, blind.MovesPerCell*request.Area)
		var covers []coverJSON
		for _, board := range boards {
			if p.ctx.Err() != nil {
				return p.ctx.Err()
			}
			covers = append(covers, newCoverJSON(simulator.Cover(moves, board)))
			p.report(float64(i*len(boards)+len(covers))/float64(len(boards)*len(strategies)), "Playing %s", named.Name)
		}
		p.send("series", map[string]any{"name": named.Name, "covers": covers, "limit": blind.MovesPerCell})
	}
	return nil
}
