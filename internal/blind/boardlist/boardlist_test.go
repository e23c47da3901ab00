package boardlist

import (
	"fmt"
	"strings"
	"testing"

	"snakepit/blind"
)

var lists = map[string]string{
	"3x4\n# and\n20 X 139,\n":                            "[3x4 20x139]",
	"3 4\r\n\r\n20.0,139\r\n":                            "[3x4 20x139]",
	"My boards\n;;\nnote;Height;Width\na;4;3\n;139;20\n": "[3x4 20x139]",
	"width,height\nNaN,3\n20,139":                        `line 2: "NaN,3" is no board`,
	"n/a,3\n20,139":                                      `line 1: "n/a,3" is no board`,
	"#N/A,3\n20,139":                                     "line 1",
	"7;1.000":                                            "no thousands marks",
	"7,1,200":                                            "no thousands marks",
	"1000x1000":                                          "line 1: the board is 1000x1000",
	"1x1\n1x2\n1x3":                                      "limit of 2 boards",
	"width,height\n":                                     "no boards",
}

func TestRead(t *testing.T) {
	for list, want := range lists {
		boards, err := Read(strings.NewReader(list), 2)
		got := fmt.Sprint(boards)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", list, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for list := range lists {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		boards, err := Read(strings.NewReader(list), 100)
		for _, board := range boards {
			if err == nil && blind.CheckBoard(board) != nil {
				t.Errorf("%q gives %v", list, board)
			}
		}
	})
}
