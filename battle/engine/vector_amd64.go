package engine

import (
	"sync/atomic"

	"golang.org/x/sys/cpu"

	"snakepit/battle"
	"snakepit/internal/battle/network"
)

var useVectors = cpu.X86.HasAVX2

// Constants for vector_amd64.s, which can't see those of another package.
//
//nolint:unused // the linter can't see into assembly
const (
	censusBytes = 2 * network.SideInputs
	nearTurn    = network.NearTurn
	midwayTurn  = network.MidwayTurn
)

// A racer is a snake as places in its sweep.
type racer struct {
	tail, head *pair // before its tail, and before its head
	leaving    *pair // after the cell that it leaves on the first turn; nil if it leaves none in the race
}

// vectorRace is the input of a race. vector_amd64.s knows its fields by name.
type vectorRace struct {
	ties   ties
	count  int
	racers [battle.MaxSnakes]racer // we, the rival, and then the others
}

func (b *board) racer(ply, i int) racer {
	s, sweep := &b.frames[ply].snakes[i], &b.sweeps[i]
	r := racer{tail: &sweep[sweepStart+s.tail], head: &sweep[sweepStart+rootTop+ply]}
	if leaving := s.leaving(ply); !b.constricts && int(s.tail)-leaving < vacateTurns {
		r.leaving = &sweep[sweepStart+leaving+1]
	}
	return r
}

func (b *board) raceSmall(ply, rival int, tie ties, x *network.Inputs) {
	f, r := &b.frames[ply], &b.vector
	if !useVectors || rival == us {
		b.raceSmallPlain(ply, rival, tie, x)
		return
	}
	r.ties, r.count, r.racers[0], r.racers[1] = tie, 2, b.racer(ply, us), b.racer(ply, rival)
	for set := f.alive.rest() &^ (1 << rival); set != 0; set = set.rest() {
		r.racers[r.count] = b.racer(ply, set.first())
		r.count++
	}
	raceAVX2(r, &b.field, f, x)
}

//go:noescape
func raceAVX2(r *vectorRace, b *field, f *frame, x *network.Inputs)

// prefetch asks for a bucket to be brought into the cache, and does not wait.
//
//go:noescape
func prefetch(bucket *[2]atomic.Uint64)
