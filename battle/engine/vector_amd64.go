package engine

import (
	"sync/atomic"

	"golang.org/x/sys/cpu"
)

var useVectors = cpu.X86.HasAVX

func (r *smallRace) run() {
	if useVectors {
		runRaceAVX(r)
	} else {
		r.runPlain()
	}
}

//go:noescape
func runRaceAVX(r *smallRace)

// prefetch asks for a bucket to be brought into the cache, and does not wait.
//
//go:noescape
func prefetch(bucket *[2]atomic.Uint64)
