package engine

import (
	"context"
	"sync/atomic"
	"time"
)

// timeSlice is how long a search keeps a core while others wait. Go's own
// scheduler rotates every 10 ms, and would leave a search among sixteen
// unable to see its deadline for most of 100 ms.
const timeSlice = time.Millisecond

// cores shares the processor among the searches of one engine. While there are
// fewer searches than cores, each gets an equal number of threads. Beyond that
// they run one thread each, and take turns.
type cores struct {
	busy     chan struct{} // one element for each core that a main thread holds
	searches atomic.Int32
}

func newCores(n int) *cores { return &cores{busy: make(chan struct{}, n)} }

// share returns how many threads each running search may use.
func (c *cores) share() int { return max(cap(c.busy)/max(int(c.searches.Load()), 1), 1) }

// load returns how many searches run for each core, at least 1.
func (c *cores) load() int { return max(int(c.searches.Load())/cap(c.busy), 1) }

// take waits in line for a core. It returns false if ctx ends first.
func (c *cores) take(ctx context.Context) bool {
	select {
	case c.busy <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (c *cores) give() { <-c.busy }

// awaitShare holds back thread n of a search, counted from 0, until the search's
// share includes it. It returns false if ctx ends first.
func (c *cores) awaitShare(ctx context.Context, n int) bool {
	for n >= c.share() {
		select {
		case <-time.After(2 * timeSlice):
		case <-ctx.Done():
			return false
		}
	}
	return ctx.Err() == nil
}
