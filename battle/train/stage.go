package train

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"snakepit/battle/internal/nn"
	"snakepit/internal/common/ordered"
)

// Training goes in rounds. Each plays some games with the network as it stands, and
// meanwhile fits it to the positions of the rounds before.
const (
	roundGames = 32
	batchSize  = 1024
	finalRate  = 5e-5
	// policyRate is how many times faster than the rest the policy learns.
	policyRate = 4
	// policyReuse is a stage's reuse for a choice of moves.
	policyReuse = 2
)

// A stage is one part of a recipe.
type stage struct {
	positions int     // one for each snake on each turn
	nodes     int64   // as in gameSpec
	rate      float64 // the first learning rate
	horizon   horizon
	games     int // in each round
	// The replay buffer holds the newer half of the lessons, and at most replay of each sort.
	// A label is as old as its game, so a small buffer carries news back through a game sooner.
	replay  int
	reuse   int  // how many times a position is drawn for fitting, on average
	revives bool // it begins by giving the dead units a new start
}

// A stageRun trains a network for one stage.
type stageRun struct {
	stage
	Progress
	kind       nn.Kind
	others     [][]byte // files that stand in for built-in weights
	seed       uint64
	startRound func(weights [][]byte) (playFunc, error)
	archive    archive
	threads    int

	trainer   *nn.Trainer
	random    *rand.Rand
	positions replayBuffer[nn.Sample]
	moves     replayBuffer[*nn.MoveSample]
}

// run gives report the network before each round.
func (r *stageRun) run(ctx context.Context, start *nn.Model, report func(file []byte) error) (*nn.Model, error) {
	r.trainer, r.random = nn.NewTrainer(start), rand.New(rand.NewPCG(r.seed, math.MaxUint64))
	for r.Positions < r.stage.positions {
		file := r.trainer.Encode(r.kind.String())
		if err := report(file); err != nil {
			return nil, err
		}
		fresh, err := r.round(ctx, file)
		if err != nil {
			return nil, err
		}
		if r.revives && r.Games == 0 {
			r.trainer.Revive(fresh.positions, r.random)
		}
		r.Games, r.Positions = r.Games+r.games, r.Positions+fresh.seats
		r.positions.add(fresh.positions, r.replay)
		r.moves.add(fresh.moves, r.replay)
	}
	r.fit(ctx)
	return r.trainer.Model, ctx.Err()
}

// round takes its games from the archive, or else plays them and adds them to it.
func (r *stageRun) round(ctx context.Context, file []byte) (all lessons, _ error) {
	first := gameSpec{r.kind, r.nodes, r.seed, r.Games + 1}
	saved, err := r.archive.read(first, r.games)
	if err != nil {
		return all, err
	}
	var play playFunc
	records := saved
	if saved == nil {
		records = make([]record, r.games)
		play, err = r.startRound(append(slices.Clone(r.others), file))
		if err != nil {
			return all, err
		}
	}
	// The fit is one more job, so that no core waits for it.
	err = ordered.Each(ctx, 1+r.games, r.threads, func(ctx context.Context, job int) (_ lessons, err error) {
		if job == 0 {
			r.fit(ctx)
			return lessons{}, nil
		}
		spec := gameSpec{r.kind, r.nodes, r.seed, r.Games + job}
		if saved == nil {
			records[job-1], err = play(ctx, spec)
		}
		if err != nil {
			return lessons{}, err
		}
		return lessonsOf(spec, records[job-1], r.horizon)
	}, func(l lessons) error {
		all = lessons{append(all.positions, l.positions...), append(all.moves, l.moves...), all.seats + l.seats}
		return nil
	})
	if err != nil || saved != nil {
		return all, cmp.Or(err, ctx.Err())
	}
	return all, r.archive.write(first, records)
}

// fit lowers the learning rate along half a cosine as the stage goes by.
func (r *stageRun) fit(ctx context.Context) {
	rate := finalRate + (r.rate-finalRate)*(1+math.Cos(math.Pi*min(float64(r.Positions)/float64(r.stage.positions), 1)))/2
	size := batchSize
	if r.kind.Tree {
		size /= 2 // each of its positions has several seats
	}
	r.Error = math.Sqrt(r.positions.fit(ctx, r.random, size, r.reuse, func(batch []nn.Sample) float64 { return r.trainer.Step(batch, rate) }))
	r.PolicyLoss = r.moves.fit(ctx, r.random, batchSize, policyReuse, func(batch []*nn.MoveSample) float64 { return r.trainer.StepPolicy(batch, policyRate*rate) })
}

type replayBuffer[T any] struct {
	items []T
	fresh int // how many the last round added
	total int // how many all rounds did
}

func (b *replayBuffer[T]) add(items []T, limit int) {
	b.items, b.fresh, b.total = append(b.items, items...), len(items), b.total+len(items)
	old := len(b.items) - min(max(b.total/2, b.fresh), limit, len(b.items))
	clear(b.items[:old])
	b.items = b.items[old:]
}

// fit gives step random batches, so many items for each fresh one, and returns the mean of its results.
func (b *replayBuffer[T]) fit(ctx context.Context, random *rand.Rand, size, reuse int, step func([]T) float64) (mean float64) {
	batch, steps := make([]T, size), (b.fresh*reuse+size-1)/size
	for n := 0; n < steps && ctx.Err() == nil; n++ {
		for i := range batch {
			batch[i] = b.items[random.IntN(len(b.items))]
		}
		mean += step(batch) / float64(steps)
	}
	return mean
}
