package text

import (
	"math"
	"strconv"
	"strings"
)

// WholeNumber reads a cell of a table. It also takes 3.0, 3,0 and 3E+00, as
// spreadsheets write them, but not 3.000 or 3,000, which may mean three thousand.
func WholeNumber(cell string) (int, bool) {
	cell = strings.Replace(strings.TrimPrefix(cell, "'"), ",", ".", 1)
	number, err := strconv.ParseFloat(cell, 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 || number != 0 && strings.HasSuffix(cell, ".000") {
		return 0, false
	}
	return int(number), true
}
