package blind

import (
	"context"
	"math"
	"slices"

	"snakepit/grid"
)

// The argument: if n rows of the plane in a row each hold k visited cells in a row,
// then the torus that is k wide and n high is covered, however those stretches are
// shifted. The same goes for columns. This file finds, for all k and n, the first move
// at which that is so. It calls rows and columns alike lines.

// reach bounds the lines that are tracked, to either side of the start. To ignore the
// others can only weaken a bound.
const reach = 1 << 21

// A stretch is the visited cells of a line from low up to high, without high.
type stretch struct{ low, high int32 }

func (s stretch) length() int32 { return s.high - s.low }

// A line remembers a few stretches, which never touch. To forget the shortest when
// there are more can only weaken a bound, too.
type line struct {
	count, longest int32
	stretches      [3]stretch
}

// visit returns the longest stretch's length before and after.
func (l *line) visit(at int32) (before, after int32) {
	joined := stretch{at, at + 1}
	for i := l.count - 1; i >= 0; i-- {
		if s := l.stretches[i]; s.low <= at+1 && at <= s.high {
			joined = stretch{min(joined.low, s.low), max(joined.high, s.high)}
			l.drop(i)
		}
	}
	if int(l.count) == len(l.stretches) {
		l.drop(int32(slices.Index(l.stretches[:], slices.MinFunc(l.stretches[:], func(a, b stretch) int { return int(a.length() - b.length()) }))))
	}
	l.stretches[l.count], l.count = joined, l.count+1
	before, l.longest = l.longest, max(l.longest, joined.length())
	return before, l.longest
}

func (l *line) drop(i int32) {
	l.count--
	l.stretches[i] = l.stretches[l.count]
}

// A growth is the move at which a line's longest stretch reached some length.
type growth struct{ line, move int32 }

// A tracer finds the growths of the rows, or of the columns, of a string of moves.
type tracer struct {
	moves   []grid.Direction
	columns bool
	maxArea int32
	lines   []line
}

// trace calls grew for each length up to maxArea that each line reaches, in order of
// time. Lines are numbered from 1, and there is no line at either end.
func (t *tracer) trace(grew func(length int32, g growth)) {
	clear(t.lines)
	at := grid.Cell{}
	for move := 0; move <= len(t.moves); move++ {
		if move > 0 {
			at = at.Step(t.moves[move-1])
		}
		number, place := at.Y+len(t.lines)/2, at.X
		if t.columns {
			number, place = at.X+len(t.lines)/2, at.Y
		}
		if number > 0 && number < len(t.lines)-1 {
			before, after := t.lines[number].visit(int32(place))
			for length := before + 1; length <= min(after, t.maxArea); length++ {
				grew(length, growth{int32(number), int32(move)})
			}
		}
	}
}

// sort returns the growths by length, and where those of each length end. Tracing
// twice, first only to count, takes less memory than to sort a list.
func (t *tracer) sort(room []growth) (growths []growth, ends []int32) {
	ends = make([]int32, t.maxArea+2)
	t.trace(func(length int32, _ growth) { ends[length+1]++ })
	for length := 1; length < len(ends); length++ {
		ends[length] += ends[length-1]
	}
	growths = room[:ends[t.maxArea+1]]
	t.trace(func(length int32, g growth) {
		growths[ends[length]] = g
		ends[length]++
	})
	return growths, ends
}

// bounds holds, for each board, a move by which it is known to be covered.
type bounds struct {
	maxArea int
	starts  []int32 // by width, the index of the board of height 1
	moves   []int32
}

const unknown = math.MaxInt32

func newBounds(maxArea int) *bounds {
	starts := widthStarts(maxArea)
	return &bounds{maxArea, starts, slices.Repeat([]int32{unknown}, int(starts[maxArea+1]))}
}

func (b *bounds) of(board grid.Size) *int32 {
	return &b.moves[int(b.starts[board.Width])+board.Height-1]
}

// fromLines lowers the bounds by the argument above, with two calls of step.
func (b *bounds) fromLines(ctx context.Context, moves []grid.Direction, step func()) {
	lines := 2*min(reach, len(moves)) + 4
	t := tracer{moves: moves, maxArea: int32(b.maxArea), lines: make([]line, lines)}
	// Each growth stands for another visited cell of its line.
	room, runs := make([]growth, len(moves)+1), make([]int32, lines)
	for _, t.columns = range []bool{false, true} {
		if ctx.Err() != nil {
			return
		}
		growths, ends := t.sort(room)
		for length := 1; length <= b.maxArea; length++ {
			b.joinLines(growths[ends[length-1]:ends[length]], length, t.columns, runs)
		}
		step()
	}
}

// joinLines follows the lines that reach one length as they join into runs. The first
// and last line of a run hold its size in runs, which is all 0 before and after.
func (b *bounds) joinLines(growths []growth, length int, columns bool, runs []int32) {
	most := 0
	for _, g := range growths {
		before, after := runs[g.line-1], runs[g.line+1]
		size := before + 1 + after
		runs[g.line-before], runs[g.line+after] = size, size
		for ; most < min(int(size), b.maxArea/length); most++ {
			board := grid.Size{Width: length, Height: most + 1}
			if columns {
				board = grid.Size{Width: most + 1, Height: length}
			}
			*b.of(board) = min(*b.of(board), g.move)
		}
	}
	for _, g := range growths {
		runs[g.line] = 0
	}
}
