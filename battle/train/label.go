package train

import (
	"math"
	"slices"
	"sync"

	"snakepit/battle"
	"snakepit/battle/internal/nn"
	"snakepit/battle/internal/position"
)

// A label is the chance of winning, by Sutton's TD(λ): it blends what the search thought
// on that turn with the next turn's label. Results alone are too noisy, and searches alone
// would never learn what lies beyond their depth.

// discount draws labels towards an even chance, so that a sooner win is worth a little more.
const discount = 0.0002

// temperature is the gap in log-odds at which the policy should play a move e times less often.
const temperature = 0.05

// lessons are what a network learns from.
type lessons struct {
	positions []nn.Sample
	moves     []*nn.MoveSample
	seats     int // in all positions together
}

// A teacher turns the record of one game into lessons.
type teacher struct {
	lessons
	kind    nn.Kind
	horizon horizon
	board   *position.Position
}

var boardPool = sync.Pool{New: func() any { return new(position.Position) }}

// lessonsOf plays a record again.
func lessonsOf(spec gameSpec, r record, h horizon) (lessons, error) {
	t := teacher{kind: spec.Kind, horizon: h, board: boardPool.Get().(*position.Position)}
	defer boardPool.Put(t.board)
	game, _, err := spec.deal()
	if err != nil {
		return lessons{}, err
	}
	states, err := t.teach(game, r.Episodes[0].Turns)
	for _, branch := range r.Episodes[1:] {
		if err == nil {
			game, err = battle.GameFrom(states[branch.From], branch.Seed)
		}
		if err == nil {
			_, err = t.teach(game, branch.Turns)
		}
	}
	return t.lessons, err
}

// teach plays an episode, and returns the position before each turn.
func (t *teacher) teach(game *battle.Game, turns []turn) (states []*battle.State, _ error) {
	for i := range turns {
		if game.Over() {
			return nil, errDamaged
		}
		states = append(states, game.Clone())
		turns[i].play(game)
	}
	if len(turns) == 0 {
		return nil, errDamaged
	}
	labels := turns[len(turns)-1].Chances
	if game.Over() {
		labels = resultOf(game.Snakes, states[len(states)-1].Snakes)
	}
	for i, s := range slices.Backward(states) {
		if !turns[i].Searched {
			break
		}
		labels.stepBack(&turns[i], s.Snakes, t.horizon.lambdaAt(s))
		switch {
		case t.kind.Crowd != (len(s.Snakes) > 2):
		case t.kind.Tree:
			t.addForTree(s, &labels, turns[i].Values)
		default:
			t.addEachSeat(s, &labels)
		}
	}
	return states, nil
}

// resultOf shares a draw among those who died last.
func resultOf(alive, aliveBefore []battle.Snake) (result chances) {
	if len(alive) == 0 {
		alive = aliveBefore
	}
	for _, snake := range alive {
		result[numberOf(snake)] = 1 / float32(len(alive))
	}
	return result
}

// stepBack turns the next turn's labels into those of t.
func (c *chances) stepBack(t *turn, snakes []battle.Snake, lambda float32) {
	for _, snake := range snakes {
		label := &c[numberOf(snake)]
		*label += discount * (1/float32(len(snakes)) - *label)
		if !t.Unsure {
			*label += (1 - lambda) * (t.Chances[numberOf(snake)] - *label)
		}
	}
}

func (t *teacher) addEachSeat(s *battle.State, labels *chances) {
	var x nn.Inputs
	for i, snake := range s.Snakes {
		t.board.Load(s, i, nn.Networks{})
		t.board.Measure(0, &x)
		t.positions = append(t.positions, nn.Sample{nn.NewSeat(t.kind.InputSet(), &x, labels[numberOf(snake)])})
	}
	t.seats += len(s.Snakes)
}

func (t *teacher) addForTree(s *battle.State, labels *chances, values [][4]float32) {
	var seats position.Seats
	var options position.Options
	t.board.Load(s, 0, nn.Networks{})
	t.board.MeasureSeats(0, t.kind.InputSet(), &seats)
	t.board.ListOptions(0, &options)
	t.board.MeasureOptions(0, &options)
	sample := make(nn.Sample, len(s.Snakes))
	for i, snake := range s.Snakes {
		sample[i] = nn.NewSeat(t.kind.InputSet(), &seats[i], labels[numberOf(snake)])
		if o := &options[i]; o.Count > 1 && values != nil {
			t.moves = append(t.moves, &nn.MoveSample{Count: o.Count, Inputs: o.Inputs, Shares: sharesOf(o.All(), &values[numberOf(snake)])})
		}
	}
	t.positions, t.seats = append(t.positions, sample), t.seats+len(sample)
}

// sharesOf is the policy's label: a softmax of the moves' log-odds.
func sharesOf(moves []battle.Move, values *[4]float32) (shares [4]float32) {
	const margin = 0.002 // keeps the log-odds finite, and the moves of a hopeless snake alike
	logOdds := func(chance float32) float64 { return math.Log(float64((chance + margin) / (1 - chance + margin))) }
	var best float32
	for _, m := range moves {
		best = max(best, values[m])
	}
	for n, m := range moves {
		shares[n] = float32(math.Exp((logOdds(values[m]) - logOdds(best)) / temperature))
	}
	(*chances)(&shares).scaleToOne()
	return shares
}
