package nn

import "slices"

// An InputSet says which inputs a network reads. Fewer are faster.
type InputSet uint8

// Each set after the first has the basic and the further inputs.
const (
	BasicSet InputSet = iota
	FurtherSet
	SuccessionSet
	RaceSet
)

var layouts = [...]*layout{
	BasicSet:      newLayout(commonInputs[:BasicInputs]),
	FurtherSet:    newLayout(commonInputs[:]),
	SuccessionSet: newLayout(slices.Concat(commonInputs[:], successionInputs[FurtherInputs:])),
	RaceSet:       newLayout(slices.Concat(commonInputs[:], raceInputs[FurtherInputs:])),
}

// A layout turns the values of a set of inputs into rows. The vector code knows its fields by name.
type layout struct {
	min, max Inputs
	zeroRow  Inputs // the row that a value of 0 would have

	inputs    []input
	firstKnot [MaxInputs]int
	knots     int
	blends    []blend // one for each row
}

// A blend says that a row lies some share of the way from one knot to another.
type blend struct {
	from, to int
	share    float32
}

func newLayout(inputs []input) *layout {
	l := &layout{inputs: inputs}
	for i, in := range inputs {
		l.min[i], l.max[i], l.zeroRow[i] = int16(in.min), int16(in.max), int16(l.rows()-in.min)
		for value := range in.values() {
			from, to := l.knots+value/in.stride, l.knots+(value+in.stride-1)/in.stride
			l.blends = append(l.blends, blend{from, to, float32(value%in.stride) / float32(in.stride)})
		}
		l.firstKnot[i], l.knots = l.knots, l.knots+in.knots()
	}
	return l
}

func (l *layout) rows() int { return len(l.blends) }

func (l *layout) row(i int, value int16) int {
	return int(min(max(value, l.min[i]), l.max[i]) + l.zeroRow[i])
}
