// Package hazardmap reads a map of hazards that is drawn as text:
//
//	. . # . .
//	. 2 2 2 .
//	. . # . .
package hazardmap

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"snakepit/battle"
	"snakepit/internal/text"
)

const maxBytes = 64 << 10

// Read returns a board with the drawn size and hazards. The first row is the
// top. A cell is . or 0 for none, # ~ or x for one layer, or a digit for that
// many. Spaces between cells are optional. With commas, semicolons or tabs
// between them, as a spreadsheet saves, an empty cell has no hazard.
func Read(r io.Reader) (battle.Board, error) {
	var rows [][]int
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	err := text.EachLine(limited, maxBytes, func(number int, line []byte) error {
		row, err := readRow(string(line))
		switch {
		case err != nil:
			return fmt.Errorf("line %d: %w", number, err)
		case len(row) > battle.MaxSize || len(rows) == battle.MaxSize:
			return fmt.Errorf("line %d: the map is past the limit of %d cells a side", number, battle.MaxSize)
		case len(rows) > 0 && len(row) != len(rows[0]):
			return fmt.Errorf("line %d has %d cells, but the first row has %d", number, len(row), len(rows[0]))
		}
		rows = append(rows, row)
		return nil
	})
	switch {
	case err != nil:
		return battle.Board{}, err
	case limited.N == 0:
		return battle.Board{}, errors.New("it is larger than the limit of 64 KiB")
	case len(rows) == 0:
		return battle.Board{}, errors.New("it is empty: draw a row of . and # for each row of the board")
	}
	board := battle.Board{Width: len(rows[0]), Height: len(rows)}
	for i, row := range rows {
		for x, layers := range row {
			board.Hazards = append(board.Hazards, slices.Repeat([]battle.Point{{X: x, Y: len(rows) - 1 - i}}, layers)...)
		}
	}
	return board, nil
}

func readRow(line string) ([]int, error) {
	cells := strings.Split(strings.Join(strings.Fields(line), ""), "")
	if at := strings.IndexAny(line, ",;"); at >= 0 {
		cells = strings.Split(line, line[at:at+1])
	} else if tabbed := strings.Split(line, "\t"); len(tabbed) > 1 && !slices.ContainsFunc(tabbed, severalMarks) {
		cells = tabbed
	}
	row := make([]int, len(cells))
	for i, cell := range cells {
		switch cell = trim(cell); {
		case cell == "" || cell == ".":
		case len(cell) == 1 && strings.Contains("#~xX", cell):
			row[i] = 1
		case len(cell) == 1 && cell[0] >= '0' && cell[0] <= '9':
			row[i] = int(cell[0] - '0')
		default:
			return nil, fmt.Errorf("cell %d is %.20q: use . for no hazard, # for one layer, or a digit for more", i+1, cell)
		}
	}
	return row, nil
}

func trim(cell string) string { return strings.Trim(strings.TrimSpace(cell), `"`) }

// severalMarks tells a drawn row with a stray tab from a spreadsheet's.
func severalMarks(cell string) bool { return len(trim(cell)) > 1 }
