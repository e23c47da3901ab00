//go:build !amd64

package engine

import "sync/atomic"

var useVectors = false //nolint:unused // tests set it on every platform

func (r *smallRace) run() { r.runPlain() }

func prefetch(*[2]atomic.Uint64) {}
