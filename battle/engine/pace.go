package engine

import (
	"math"
	"slices"
	"sync/atomic"
	"time"

	"snakepit/battle"
)

// Over a network an answer may come late, and the snake then repeats its last move. So a
// search has two deadlines, and which one holds depends on what that repeat would cost:
//
//	arrival                        Clock.Early           the context's deadline
//	   |-------------------------------|-----------------------------|
//	   every search                    only if the repeat is nearly as good as the best move
//
// A search takes part by publishing its best move from time to time: alpha-beta through
// publish, and a search that works in chances through publishChances. Its threads learn
// that the early deadline holds from worker.pause, which asks cutsShort.
const (
	// tolerableRegret is the most that the repeat may cost, in chance to win, for a search to
	// go on past the early deadline. Going on loses about 14 more answers in 10,000.
	tolerableRegret = 0.05
	// A move that could safely be repeated on the next turn gets a bonus, as a score or as
	// a chance. It is small enough to decide only between near-equal moves.
	scoreBonus  Score   = 2
	chanceBonus float32 = 0.002
)

// pace is a search's dealings with a [battle.Clock]. Without one, it changes nothing.
type pace struct {
	clock    *battle.Clock
	repeat   battle.Move
	early    time.Time   // zero if the search has only one deadline
	patient  atomic.Bool // the repeat is tolerable
	favoured [4]bool     // by move: it gets the bonus
}

// start reads the job's clock. A search that must be repeatable only offers its moves.
func (p *pace) start(j *job, repeatable bool) {
	p.clock, p.repeat = battle.ClockOf(j.ctx), j.state.RepeatMove(j.you)
	if p.clock == nil || repeatable {
		return
	}
	if p.clock.Early.Before(j.deadline) {
		p.early = p.clock.Early
	}
	for _, m := range j.state.SafeMoves(j.you) {
		p.favoured[m] = survivesRepeat(j.state, j.you, m)
	}
}

// survivesRepeat reports whether a snake can make move m twice, wherever the others go.
// It overlooks their heads, which it can't place.
func survivesRepeat(s *battle.State, you int, m battle.Move) bool {
	next := *s
	next.Snakes = slices.Clone(s.Snakes)
	for i := range next.Snakes {
		snake := &next.Snakes[i]
		head := snake.Head()
		if i == you {
			head = s.Next(head, m)
		}
		snake.Body = append([]battle.Point{head}, snake.Body[:len(snake.Body)-1]...)
		if s.Ruleset.Constricts() {
			snake.Body = append(snake.Body, snake.Tail())
		}
	}
	next.Snakes[you].Health = battle.MaxHealth // hunger is the search's business
	return slices.Contains(next.SafeMoves(you), m)
}

// cutsShort reports whether the early deadline holds, and has passed. Any thread may ask.
func (p *pace) cutsShort(now time.Time) bool {
	return !p.early.IsZero() && !p.patient.Load() && now.After(p.early)
}

// undecided reports whether it is still open which deadline holds. A search that has gone
// past the early one keeps the later: if it finds fault with the repeat only now, it needs
// the rest of its time to choose another move.
func (p *pace) undecided() bool { return !p.early.IsZero() && time.Now().Before(p.early) }

// scoreToBeat returns the score that move m must exceed to replace the leader. The bonus
// changes no score, and never decides for or against a forced result.
func (p *pace) scoreToBeat(leader *rootMove, m battle.Move) Score {
	switch score := leader.score; {
	case p.favoured[m] == p.favoured[leader.move] || score.Won() || score.Lost():
		return score
	case p.favoured[m]:
		return max(score-scoreBonus, -maxEstimate)
	default:
		return min(score+scoreBonus, maxEstimate)
	}
}

// publish is for alpha-beta, after each depth. The best move is the root's first.
func (w *worker) publish(r *root, depth int) {
	p, leader := &w.job.pace, &r.moves[0]
	if p.clock == nil || !r.played || w.stopped {
		return
	}
	p.clock.Offer(battle.Choice{Move: leader.move, Depth: depth, Nodes: w.nodes})
	if p.undecided() {
		tolerable := w.toleratesRepeat(r, depth)
		if p.undecided() && !w.stopped {
			p.patient.Store(tolerable)
		}
	}
}

// toleratesRepeat reports whether the repeat is nearly as good as the best move. Alpha-beta
// has shown only that it is no better, so a shallower search tests it against that bar.
func (w *worker) toleratesRepeat(r *root, depth int) bool {
	i, best := r.find(w.job.pace.repeat), r.moves[0].score
	if i <= 0 {
		return i == 0
	}
	repeat, bar := &r.moves[i], scoreOf(best.Chance()-tolerableRegret)
	if best.Won() || repeat.score < bar {
		return false
	}
	refuted := r.refuted
	return w.job.allMoves || w.minNode(0, repeat.move, &refuted, depth-depth/3, bar-1, bar) >= bar
}

// scoreOf is the inverse of [Score.Chance], among the estimates.
func scoreOf(chance float64) Score {
	const scorePerLogOdds = 400
	if chance <= 0 {
		return -maxEstimate
	}
	return max(Score(scorePerLogOdds*math.Log(chance/(1-chance))), -maxEstimate)
}

// publishChances is for a search that gives each root move a chance to win. It returns the
// index of the move to play, and leaves the root as it is.
func (w *worker) publishChances(r *root) (best int) {
	p := &w.job.pace
	best = p.bestByChance(r)
	p.clock.Offer(battle.Choice{Move: r.moves[best].move, Depth: r.depth, Nodes: w.nodes})
	if p.undecided() {
		i := r.find(p.repeat)
		p.patient.Store(i == best || i >= 0 && !r.moves[i].score.Lost() && r.moves[best].discounted()-r.moves[i].discounted() <= tolerableRegret)
	}
	return best
}

// bestByChance returns the index of the root move with the best chance, bonuses included.
func (p *pace) bestByChance(r *root) (best int) {
	worth := func(m *rootMove) float32 {
		if p.favoured[m.move] && !m.score.Lost() {
			return m.discounted() + m.bonus + chanceBonus
		}
		return m.discounted() + m.bonus
	}
	for i := range r.moves {
		if worth(&r.moves[i]) > worth(&r.moves[best]) {
			best = i
		}
	}
	return best
}
