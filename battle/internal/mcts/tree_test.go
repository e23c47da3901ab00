package mcts

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"snakepit/battle"
	"snakepit/battle/battletest"
	"snakepit/battle/internal/nn"
	"snakepit/battle/internal/position"
)

const roomy = 1 << 30

func randomCrowd(rng *rand.Rand) *battle.State {
	for {
		if s := battletest.Random(rng); len(s.Snakes) > 2 && len(s.Snakes) <= MaxSnakes {
			return s
		}
	}
}

func deal(t testing.TB, ruleset battle.Ruleset) *battle.State {
	t.Helper()
	g, err := battle.NewGame(battle.Rules{Ruleset: ruleset, Settings: battle.DefaultSettings()}, 11, 11, []string{"A", "B", "C", "D"}, 1)
	if err != nil {
		t.Fatal(err)
	}
	return &g.State
}

// grown returns a tree after so many samples.
func grown(s *battle.State, o Options, samples int) (*Tree, *Sampler) {
	tree := New(s, nn.BuiltIn.For(s), o)
	sampler := tree.NewSampler(0)
	for range samples {
		sampler.Sample()
	}
	return tree, sampler
}

// each calls visit for a node, its later siblings, and all below them.
func (n *node) each(visit func(*node)) {
	if n != nil {
		visit(n)
		n.children.each(visit)
		n.siblings[0].each(visit)
		n.siblings[1].each(visit)
	}
}

func TestBoardFollowsThePathByTheReferenceRules(t *testing.T) {
	rng, want := rand.New(rand.NewPCG(7, 0)), new(position.Position)
	for range 200 {
		root := randomCrowd(rng)
		tree, sampler := grown(root, Options{}, 0)
		states := []*battle.State{root}
		for range 30 {
			ply := rng.IntN(len(states)) // branches off anywhere, as samples do
			now, all := states[ply].Clone(), position.JointMove(0)
			moves := battletest.Moves(rng, now)
			for i, snake := range now.Snakes {
				all |= position.JointOf(root.Index(snake.ID), moves[i])
			}
			now.Step(moves)
			if len(now.Snakes) == 0 {
				continue
			}
			states = append(states[:ply+1], now)
			sampler.descend(nil, ply, turn(all))
			want.Load(now, 0, nn.Networks{})
			got := sampler.at(ply + 1)
			same := got.Alive.Count() == len(now.Snakes)
			for k, snake := range now.Snakes {
				i := root.Index(snake.ID)
				same = same && got.Alive.Has(i) && got.Head(i) == want.At(0).Head(k) && got.Length(i) == len(snake.Body)
			}
			if !same {
				t.Fatalf("ply %d from\n%v\ndiffers from\n%v", ply+1, &root.Board, &now.Board)
			}
		}
		sampler.Recycle()
		tree.Recycle()
	}
}

func TestTreeSharesOneWinAmongTheSnakes(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 0))
	for range 100 {
		s := randomCrowd(rng)
		tree, sampler := grown(s, Options{MaxBytes: roomy}, 0)
		for range 100 {
			c := sampler.Sample()
			total := float64(c[0] + c[1] + c[2] + c[3])
			if whole := math.Abs(total-1) < 1e-4; !whole && slices.Max(c[:]) != drawChance || slices.Min(c[:]) < 0 {
				t.Fatalf("chances %v from\n%v", c, &s.Board)
			}
		}
		sampler.Recycle()
		tree.Recycle()
	}
}

func TestSoftmaxIsInScores(t *testing.T) {
	shares := softmax(&[4]int32{400, 9999, 0, -20000}, 0b1101)
	if math.Abs(float64(shares[0])-position.Chance(400)) > 1e-4 || shares[1] != 0 || shares[3] > 1e-4 {
		t.Errorf("got %v", shares)
	}
}

func TestEverySampleAddsOneNodeUntilTheTreeIsFull(t *testing.T) {
	const samples = 1000
	for bytes, want := range map[int64]int{roomy: samples, 0: len(chunk{})} {
		tree, _ := grown(deal(t, battle.Standard), Options{MaxBytes: bytes}, samples)
		nodes := 0
		tree.root.children.each(func(*node) { nodes++ })
		if nodes > want || nodes < want*9/10 || tree.Samples() != samples { // a few samples end on a finished game
			t.Errorf("in %d bytes, %d samples made %d nodes", bytes, tree.Samples(), nodes)
		}
	}
}

func TestParallelSamplersLoseNoVisit(t *testing.T) {
	const threads, samples = 4, 1000
	tree, _ := grown(deal(t, battle.Standard), Options{MaxBytes: 1 << 19, Shared: true}, 0)
	var group sync.WaitGroup
	for thread := range threads {
		group.Go(func() {
			for sampler, n := tree.NewSampler(thread), 0; n < samples; n++ {
				sampler.Sample()
				tree.Root(0)
				tree.YoungRoot()
			}
		})
	}
	group.Wait()
	tree.root.each(func(n *node) {
		if v := n.stats[0].visits; n.expanded && v[0]+v[1]+v[2]+v[3] != n.visits {
			t.Fatalf("a node has %v visits, and its moves %v", n.visits, v)
		}
	})
	if tree.Samples() != threads*samples {
		t.Errorf("the root has %d samples", tree.Samples())
	}
}

func TestTreePlaysEverySideOfAShrink(t *testing.T) {
	s := deal(t, battle.Royale)
	for turnsLeft, want := range map[int]int{1: 4, 2: 1} {
		s.Turn = s.ShrinkEvery - turnsLeft
		tree, sampler := grown(s, Options{MaxBytes: roomy}, 1)
		sides := map[battle.Move]bool{}
		for range 50 {
			sampler.Sample()
			sides[sampler.path[0].side()] = true
		}
		tree.Recycle()
		if len(sides) != want {
			t.Errorf("%d turns before a shrink, the first turn had the sides %v", turnsLeft, sides)
		}
	}
}

func statsOf(priors [4]float32, moves ...battle.Move) (s moveStats) {
	list := position.MoveList{Count: len(moves)}
	copy(list.Moves[:], moves)
	s.start(&list, priors, 0.2, exploration)
	return s
}

func TestMoveStatisticsSettleOnTheBestMoveDespiteItsPrior(t *testing.T) {
	s := statsOf([4]float32{0.7, 0.1, 0.2}, battle.Left, battle.Up, battle.Down)
	pays, rng := []float32{0.2, 0.3, 0.1}, rand.NewPCG(9, 0)
	for visits := range 1000 {
		i := s.pick(float32(math.Sqrt(float64(visits+1))), 0, uint16(rng.Uint64()))
		if visits == 0 && i != 0 {
			t.Error("the likeliest move was not tried first")
		}
		s.update(i, pays[i])
	}
	v := MoveValues{s}
	if s.visits[1] < 800 || s.visits[2] == 0 || v.Cautious(battle.Up) <= v.Cautious(battle.Left) || v.Cautious(battle.Right) >= v.Cautious(battle.Down) {
		t.Errorf("got %+v", s)
	}
}

func TestSnakesMeetEveryCombinationOfEqualMoves(t *testing.T) {
	first := statsOf([4]float32{0.3, 0.3, 0.3}, battle.Left, battle.Up, battle.Down)
	second, rng, met := first, rand.NewPCG(2, 0), map[[2]int]bool{}
	for range 100 {
		met[[2]int{first.pick(1, 0, uint16(rng.Uint64())), second.pick(1, 0, uint16(rng.Uint64()))}] = true
	}
	if len(met) != 9 {
		t.Errorf("they met only %v", met)
	}
}

func TestOneLuckyVisitDoesNotWinTheChoice(t *testing.T) {
	v := MoveValues{moveStats{moves: [4]battle.Move{battle.Up, battle.Down}, count: 2, visits: [4]float32{1, 500}, means: [4]float32{0.32, 0.3}}}
	if lucky, proven := v.Cautious(battle.Up), v.Cautious(battle.Down); lucky >= proven {
		t.Errorf("one visit is worth %v, and 500 are worth %v", lucky, proven)
	}
}

func TestTreeWithoutAPolicyValuesFoodEatenOnThePath(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, `
		. . . . . B < <
		. . . . . . . .
		> > A * . . . .
		. . . . . . . .
		. . . . . C < <`)
	after := s.Clone()
	after.Step([]battle.Move{battle.Right, battle.Left, battle.Left})
	_, sampler := grown(s, Options{}, 0)
	eaten, _ := sampler.descend(nil, 0, turn(position.JointOf(0, battle.Right)|position.JointOf(1, battle.Left)|position.JointOf(2, battle.Left)))
	if given, _ := grown(after, Options{}, 0); eaten[0] < given.root.value[0]+0.005 {
		t.Errorf("the chances are %v after eating, and %v for the same position as a root", eaten, given.root.value)
	}
}

func TestAnEdgeMultipliesOneSnakesOdds(t *testing.T) {
	s := deal(t, battle.Standard)
	plain, _ := grown(s, Options{}, 0)
	favoured, _ := grown(s, Options{Snake: 2, Enemies: Enemies{Edge: 3}}, 0)
	odds := func(tree *Tree, i int) float64 { return float64(tree.root.value[i] / (1 - tree.root.value[i])) }
	if math.Abs(odds(favoured, 2)/odds(plain, 2)-3) > 1e-3 || odds(favoured, 0) != odds(plain, 0) {
		t.Errorf("got %v for %v", favoured.root.value, plain.root.value)
	}
}

func TestGreedyEnemiesPlayForTerritory(t *testing.T) {
	// The wall of B gives C one row, and A the rest.
	s := battletest.Parse(t, battle.Constrictor, `
		> > C . . . . . .
		> > > > > > > > v
		. . . . . . . . B
		. . . . . . . . .
		. . . . . . . . .
		. . . . > > A . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .`)
	plain, _ := grown(s, Options{}, 0)
	greedy, _ := grown(s, Options{Enemies: Enemies{Greed: 1}}, 0)
	// C has about a tenth of the room, and B a fifth. A still plays to win.
	if got, was := greedy.root.value, plain.root.value; got[0] != was[0] || math.Abs(float64(got[1])-0.2) > 0.03 || math.Abs(float64(got[2])-0.1) > 0.02 {
		t.Errorf("got %v for %v", got, was)
	}
}

// contestedCell has A and B on either side of one free cell.
const contestedCell = `
	> > C . . . . . .
	. . . . . . . . .
	. . . . . . . . .
	. . . . . . . . .
	. > > A . B < < .
	. . . . . . . . .
	. . . . . . . . .
	. . . . . . . . .
	. . . . . . . . .`

func TestFearfulEnemiesKeepOffAContestedCell(t *testing.T) {
	s := battletest.Parse(t, battle.Constrictor, contestedCell)
	tree, _ := grown(s, Options{Enemies: Enemies{Fear: 1, FearAtRoot: true}}, 500)
	ours, theirs := tree.Root(0), tree.Root(1)
	_, taken := ours.Mean(battle.Right)
	if _, contested := theirs.Mean(battle.Left); contested > 2 || taken < 100 {
		t.Errorf("of 500 samples, A took the cell in %v and B in %v", taken, contested)
	}
}

func TestFearBeginsAfterTheRootsTurn(t *testing.T) {
	s := battletest.Parse(t, battle.Standard, contestedCell)
	tree, _ := grown(s, Options{MaxBytes: roomy, Enemies: Enemies{Fear: 1}}, 500)
	var ours, theirs uint8
	tree.root.children.each(func(n *node) {
		if n.expanded {
			ours, theirs = ours|n.stats[0].feared, theirs|n.stats[1].feared
		}
	})
	if atRoot := tree.root.stats[1].feared; atRoot != 0 || ours != 0 || theirs == 0 {
		t.Errorf("B fears the moves %b at the root and %b later, and A fears %b", atRoot, theirs, ours)
	}
}

func TestSoftmaxOfTwoIsTheChanceOfAScore(t *testing.T) {
	for _, score := range []int32{-30000, -1000, -1, 0, 400, 30000} {
		if got, want := softmax(&[4]int32{score}, 0b11)[0], position.Chance(score); math.Abs(float64(got)-want) > 1e-4 {
			t.Errorf("%d has the chance %v, want %v", score, got, want)
		}
	}
}

func TestSampleMoveLeavesTheRootAsItWas(t *testing.T) {
	tree, sampler := grown(deal(t, battle.Standard), Options{MaxBytes: roomy}, 1)
	stats, work := tree.root.stats, sampler.Work()
	for m := range battle.Move(4) {
		sampler.SampleMove(1, m)
	}
	if tree.root.stats != stats || sampler.Work() == work {
		t.Errorf("the root went from %+v to %+v", stats, tree.root.stats)
	}
}

func BenchmarkSample(b *testing.B) {
	s := deal(b, battle.Standard)
	for b.Loop() {
		tree, sampler := grown(s, Options{MaxBytes: roomy}, 10_000)
		sampler.Recycle()
		tree.Recycle()
	}
}

func TestYoungRootStaysAsItWas(t *testing.T) {
	const snake = 2
	s, o := deal(t, battle.Royale), Options{MaxBytes: roomy, Snake: snake}
	for _, samples := range []int{0, 10, YoungSamples, YoungSamples + 1, 10 * YoungSamples} {
		tree, _ := grown(s, o, samples)
		young, _ := grown(s, o, min(samples, YoungSamples))
		if got, want := tree.YoungRoot(), young.Root(snake); got != want {
			t.Errorf("after %d samples the young root is %v, want %v", samples, got, want)
		}
	}
}
