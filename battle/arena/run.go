package arena

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"
)

// lookahead is how many games for each worker may finish ahead of an earlier
// one. It bounds the memory that one very long game can cost.
const lookahead = 64

type finished struct {
	result  *Result
	resumed bool
	err     error
}

// Run plays the match. It counts games in the order of the schedule, so that
// short games cannot sway the test, and so that bots which no clock limits give
// the same standings however many games run at once.
//
// progress, if not nil, is called after each game. If ctx ends or a game fails,
// Run returns the standings so far along with the error.
func Run(ctx context.Context, m Match, progress func(*Standings)) (*Standings, error) {
	if err := m.Validate(); err != nil {
		return nil, err
	}
	if m.Parallel < 1 {
		m.Parallel = runtime.GOMAXPROCS(0)
	}
	m.Parallel = min(m.Parallel, m.Games)
	ctx, stop := context.WithCancel(ctx)
	window := m.Parallel * lookahead
	indexes, results := make(chan int, window), make(chan finished, window)
	var workers sync.WaitGroup
	for range m.Parallel {
		workers.Go(func() { m.work(ctx, indexes, results) })
	}
	defer func() {
		stop()
		close(indexes)
		workers.Wait()
	}()

	standings, waiting, issued := newStandings(&m), map[int]finished{}, 0
	for standings.games < m.Games && standings.Verdict() == Undecided {
		if next, ok := waiting[standings.games]; ok {
			delete(waiting, standings.games)
			if standings.add(next.result, next.resumed); progress != nil {
				progress(standings)
			}
			continue
		}
		for ; issued < min(standings.games+window, m.Games); issued++ {
			indexes <- issued
		}
		f := <-results
		if f.err != nil {
			standings.addStragglers(waiting)
			return standings, f.err
		}
		waiting[f.result.Index] = f
	}
	return standings, nil
}

// addStragglers counts the games that finished ahead of one that never will.
// A test cannot use them.
func (s *Standings) addStragglers(waiting map[int]finished) {
	if s.sprt == nil {
		for _, index := range slices.Sorted(maps.Keys(waiting)) {
			s.add(waiting[index].result, waiting[index].resumed)
		}
	}
}

func (m *Match) work(ctx context.Context, indexes <-chan int, results chan<- finished) {
	tables := m.tables()
	for index := range indexes {
		f := finished{err: ctx.Err()}
		if f.err == nil {
			f = m.loadOrPlay(ctx, m.pairing(tables, index))
		}
		results <- f
	}
}

func (m *Match) loadOrPlay(ctx context.Context, p Pairing) finished {
	if m.Store != nil {
		saved, err := m.Store.Load(p.Index)
		if err == nil && saved != nil && !saved.fits(p) {
			err = fmt.Errorf("saved game %d is from another match", p.Index+1)
		}
		if err != nil || saved != nil {
			return finished{saved, true, err}
		}
	}
	record, err := m.referee(ctx, p)
	if err == nil && m.Store != nil {
		err = m.Store.Save(record)
	}
	if err != nil {
		return finished{err: err}
	}
	result := record.Result // a copy, which lets the frames go
	return finished{result: &result}
}

func (m *Match) referee(ctx context.Context, p Pairing) (*Record, error) {
	if m.Referee == nil {
		return m.Play(ctx, p, m.Store != nil)
	}
	record, err := m.Referee(ctx, p)
	if err == nil && (record == nil || !record.fits(p)) {
		err = fmt.Errorf("the result for game %d is of another game", p.Index+1)
	}
	return record, err
}

func (r *Result) fits(p Pairing) bool {
	return r.Index == p.Index && r.Round == p.Round && r.Seed == p.Seed && slices.Equal(r.Seats, p.Seats) && len(r.Outcomes) == len(p.Seats)
}
