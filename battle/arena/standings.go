package arena

import (
	"cmp"
	"maps"
	"slices"
)

const listedLosses = 10

// Standings sums up the games of a match, in memory that does not grow with them.
type Standings struct {
	games, draws, resumed    int
	turns, shortest, longest int
	players                  []tally
	meetings                 map[[2]int]*meeting // by the two players, the lower first

	sprt       *SPRT
	pairs      pairs
	pairPoints float64 // of the first game in an unfinished pair
	llr        float64
}

type tally struct {
	BotReport
	points  sample
	latency Latencies
}

type meeting struct {
	PairReport
	points sample
}

func newStandings(m *Match) *Standings {
	s := &Standings{players: make([]tally, len(m.Players)), meetings: map[[2]int]*meeting{}, sprt: m.SPRT}
	for i, p := range m.Players {
		s.players[i].Name, s.players[i].Deaths = p.Name, map[string]int{}
	}
	return s
}

// Games returns how many games have been counted.
func (s *Standings) Games() int { return s.games }

// Verdict returns the answer of the match's SPRT, or Undecided if it has none.
func (s *Standings) Verdict() Verdict {
	if s.sprt == nil {
		return Undecided
	}
	return s.sprt.verdict(s.llr)
}

func (s *Standings) add(r *Result, resumed bool) {
	if s.games++; resumed {
		s.resumed++
	}
	s.turns += r.Turns
	s.shortest, s.longest = min(cmp.Or(s.shortest, r.Turns), r.Turns), max(s.longest, r.Turns)
	winner := r.Winner()
	if winner < 0 && len(r.Seats) > 1 {
		s.draws++
	}
	for seat, player := range r.Seats {
		s.players[player].add(r, seat, winner)
		for other, opponent := range r.Seats {
			if other != seat {
				s.addMeeting(r.Round, player, opponent, pointsOf(&r.Outcomes[seat], &r.Outcomes[other]))
			}
		}
	}
}

// pointsOf is 1 if a outlived b, a half if they lasted equally, and else 0.
func pointsOf(a, b *Outcome) float64 {
	return float64(1+cmp.Compare(a.lasted(), b.lasted())) / 2
}

// lasted is the number of moves that the snake lived through.
func (o *Outcome) lasted() int {
	if o.Cause != "" {
		return o.Turns - 1
	}
	return o.Turns
}

func (t *tally) add(r *Result, seat, winner int) {
	o := &r.Outcomes[seat]
	outlived := func(other Outcome) bool { return other.lasted() > o.lasted() }
	t.Games++
	switch {
	case seat == winner:
		t.Wins++
	case len(r.Seats) > 1 && !slices.ContainsFunc(r.Outcomes, outlived):
		t.Draws++
	default:
		if t.Losses++; len(t.LostGames) < listedLosses {
			t.LostGames = append(t.LostGames, r.Index)
		}
	}
	if o.Cause != "" {
		t.Deaths[o.Cause]++
	}
	t.Moves += o.Turns
	t.Timeouts += o.Timeouts
	t.Errors += o.Errors
	t.FirstError = cmp.Or(t.FirstError, o.FirstError)
	for micros, count := range o.Latency {
		t.latency.add(micros, count)
	}
}

func (s *Standings) addMeeting(round, player, opponent int, points float64) {
	s.players[player].points.add(round, points)
	if player > opponent {
		return
	}
	key := [2]int{player, opponent}
	if s.meetings[key] == nil {
		s.meetings[key] = &meeting{PairReport: PairReport{First: s.players[player].Name, Second: s.players[opponent].Name}}
	}
	s.meetings[key].add(round, points)
	if s.sprt == nil {
		return
	}
	if s.games%2 == 1 {
		s.pairPoints = points
	} else {
		s.pairs[int(2*(s.pairPoints+points))]++
		s.llr = s.sprt.llr(&s.pairs)
	}
}

func (m *meeting) add(round int, points float64) {
	m.points.add(round, points)
	switch points {
	case 1:
		m.Wins++
	case 0:
		m.Losses++
	default:
		m.Draws++
	}
}

// Report returns the figures so far. It shares no memory with s.
func (s *Standings) Report() Report {
	r := Report{Games: s.games, Draws: s.draws, Resumed: s.resumed, Pairs: []PairReport{}}
	r.Turns = TurnsReport{float64(s.turns) / float64(max(s.games, 1)), s.shortest, s.longest}
	for _, t := range s.players {
		bot := t.BotReport
		bot.Deaths, bot.Rating = maps.Clone(t.Deaths), t.points.rating()
		bot.LostGames = append([]int{}, t.LostGames...)
		ms := func(p float64) float64 { return float64(t.latency.Percentile(p).Microseconds()) / 1000 }
		bot.Latency = LatencyReport{ms(50), ms(90), ms(99), ms(100)}
		r.Bots = append(r.Bots, bot)
	}
	for _, key := range slices.SortedFunc(maps.Keys(s.meetings), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		pair := s.meetings[key].PairReport
		pair.Rating = s.meetings[key].points.rating()
		r.Pairs = append(r.Pairs, pair)
	}
	if s.sprt != nil {
		r.SPRT = &SPRTReport{SPRT: *s.sprt, LLR: s.llr, Verdict: s.Verdict()}
		r.SPRT.Lower, r.SPRT.Upper = s.sprt.Bounds()
	}
	return r
}
