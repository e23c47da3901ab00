//go:build !amd64

package engine

import (
	"sync/atomic"

	"snakepit/internal/battle/network"
)

type vectorRace struct{}

func (b *board) raceSmall(ply, rival int, tie ties, x *network.Inputs) {
	b.raceSmallPlain(ply, rival, tie, x)
}

func prefetch(*[2]atomic.Uint64) {}
