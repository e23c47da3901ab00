package nn

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snakepit/battle"
)

func randomInputs(m *Model, random *rand.Rand) (x Inputs) {
	for i, in := range m.layout.inputs {
		x[i] = int16(in.min - 2 + random.IntN(in.values()+4))
		if random.IntN(50) == 0 {
			x[i] = Never
		}
	}
	return x
}

func chance(n *Network, x *Inputs) float64 {
	return 1 / (1 + math.Exp(-float64(n.Run(x))/(1<<OutputBits)))
}

func TestEachRangeEndsOnAKnot(t *testing.T) {
	for _, l := range layouts {
		names := map[string]bool{"": true}
		for _, in := range l.inputs {
			if names[in.name] || (in.max-in.min)%in.stride != 0 {
				t.Errorf("%+v", in)
			}
			names[in.name] = true
		}
		if l.rows() > maxRows {
			t.Errorf("a network can hold %d rows, not %d", maxRows, l.rows())
		}
	}
	if rows := layouts[FurtherSet].rows(); rows > nearRows {
		t.Errorf("the AVX2 code can address %d near rows, not %d", nearRows, rows)
	}
}

func TestBuiltInNetworksRunAlikeInEveryForm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, kind := range Kinds() {
		model, name, err := Decode(kind.BuiltIn())
		if err != nil || name != kind.String() || !bytes.Equal(model.Encode(name), kind.BuiltIn()) {
			t.Fatalf("%v is read as %s, %v, or written otherwise", kind, name, err)
		}
		n, trainer := model.Network(), NewTrainer(model)
		trainer.spreadWeights()
		if n.overflows {
			t.Errorf("%v: its units can wrap around, so the plain code takes its slow path", kind)
		}
		const positions = 300
		rounding := 0.0
		for range positions {
			x := randomInputs(model, random)
			checkForms(t, kind.String(), model, trainer.rows, n, &x)
			output := trainer.forward(new(NewSeat(model.set, &x, 0)), new(activations))
			rounding += math.Abs(chance(n, &x)-1/(1+math.Exp(-float64(output)))) / positions
		}
		if rounding > 0.02 {
			t.Errorf("%v: rounding moves the chance by a mean of %.3f", kind, rounding)
		}
	}
}

func TestTrainingKernelsEqualThePlainOnes(t *testing.T) {
	model := NewModel(1).AdaptedTo(Kind{Ruleset: battle.Royale, Crowd: true, Tree: true}, 1)
	x, rows := randomInputs(model, rand.New(rand.NewPCG(2, 1))), [2][][firstUnits]float32{expanded(model), expanded(model)}
	picked, sums := NewSeat(model.set, &x, 0).rows, [2][firstUnits]float32{}
	for range 2 {
		gather(&sums[0], rows[0], picked[:])
		scatter(&sums[0], rows[0], picked[:])
		gatherPlain(&sums[1], rows[1], picked[:])
		scatterPlain(&sums[1], rows[1], picked[:])
	}
	units := [2][firstUnits]float32{rows[0][0], rows[1][0]} // some below zero, and some above the limit
	const limit = 0.1
	clip(&units[0], limit)
	clipPlain(&units[1], limit)
	dropClipped(&sums[0], &units[0], limit)
	dropClippedPlain(&sums[1], &units[1], limit)
	addScaled(&sums[0], &rows[0][7], dot(&units[0], &rows[0][9]))
	addScaledPlain(&sums[1], &rows[1][7], dotPlain(&units[1], &rows[1][9]))
	if sums[0] != sums[1] || sums[0][0] == 0 {
		t.Errorf("got %v\nwant %v", sums[0], sums[1])
	}
}

func TestRevivingWakesDeadUnitsAndKeepsTheOutputs(t *testing.T) {
	const dead = 5
	random, model := rand.New(rand.NewPCG(4, 1)), NewModel(1)
	for k := range model.layout.knots {
		model.knot(k)[dead] = -0.1
	}
	trainer, samples := NewTrainer(model), make([]Sample, 400)
	for i := range samples {
		samples[i] = Sample{NewSeat(BasicSet, new(randomInputs(model, random)), 0)}
	}
	run := func() (outputs []float32, awake int) {
		trainer.spreadWeights()
		for _, sample := range samples {
			var a activations
			outputs = append(outputs, trainer.forward(&sample[0], &a))
			if a.first[dead] > 0 {
				awake++
			}
		}
		return outputs, awake
	}
	before, _ := run()
	trainer.Revive(samples, random)
	after, awake := run()
	changed := 0
	for i := range after {
		if after[i] != before[i] {
			changed++
		}
	}
	// A unit that woke for a sample or two counts as dead too.
	if changed > len(samples)/50 || awake < len(samples)/5 || awake > len(samples)/3 {
		t.Errorf("%d outputs changed, and the unit is above zero in %d of %d samples", changed, awake, len(samples))
	}
}

func TestTrainerLearnsHowTwoInputsInteract(t *testing.T) {
	random, trainer := rand.New(rand.NewPCG(3, 1)), NewTrainer(NewModel(1))
	example := func() (x Inputs, want float64) {
		x[Lead], x[Health] = int16(random.IntN(2)*10-5), int16(random.IntN(2)*100)
		return x, map[bool]float64{true: 0.9, false: 0.2}[(x[Lead] > 0) == (x[Health] > 0)]
	}
	for range 300 {
		batch := make([]Sample, 32)
		for i := range batch {
			x, want := example()
			batch[i] = Sample{NewSeat(BasicSet, &x, float32(want))}
		}
		trainer.Step(batch, 2e-3)
	}
	for n, i := trainer.Network(), 0; i < 20; i++ {
		if x, want := example(); math.Abs(chance(n, &x)-want) > 0.05 {
			t.Fatalf("lead %d, health %d: %.2f, want %.2f", x[Lead], x[Health], chance(n, &x), want)
		}
	}
}

func TestSeatsLearnTheirShareOfOneWin(t *testing.T) {
	model := NewModel(1).AdaptedTo(Kind{Crowd: true, Tree: true}, 1)
	trainer, shares := NewTrainer(model), []float32{0.6, 0.3, 0.1}
	inputs, sample := make([]Inputs, len(shares)), Sample{}
	for i, share := range shares {
		inputs[i][PathLead] = int16(10 - 10*i)
		sample = append(sample, NewSeat(FurtherSet, &inputs[i], share))
	}
	for range 200 {
		trainer.Step([]Sample{sample}, 1e-3)
	}
	n := trainer.Network()
	if gap := float64(n.Run(&inputs[0])-n.Run(&inputs[2])) / (1 << OutputBits); math.Abs(gap-math.Log(6)) > 0.1 {
		t.Errorf("the first seat is %.2f above the last, want ln 6", gap)
	}
}

func TestAnAdaptedModelKeepsItsOutputs(t *testing.T) {
	random, kind := rand.New(rand.NewPCG(5, 1)), Kind{Ruleset: battle.Royale, Crowd: true, Tree: true}
	parent, _, _ := Decode(Kind{Crowd: true, Tree: true}.BuiltIn())
	adapted, _, err := Decode(parent.AdaptedTo(kind, 1).Encode(kind.String()))
	if err != nil || adapted.set != RaceSet || parent.set != FurtherSet || !slices.Equal(adapted.policy.all, parent.policy.all) {
		t.Fatalf("the inputs or the policy are wrong: %v", err)
	}
	for before, after, i := parent.Network(), adapted.Network(), 0; i < 50; i++ {
		if x := randomInputs(adapted, random); before.Run(&x) != after.Run(&x) {
			t.Fatalf("%d became %d", before.Run(&x), after.Run(&x))
		}
	}
}

func TestFilesFromBeforeTheTreeKindsStandInForThem(t *testing.T) {
	crowd, tree, snail := Kind{Ruleset: battle.Royale, Crowd: true}, Kind{Ruleset: battle.Royale, Crowd: true, Tree: true}, Kind{Snail: true, Crowd: true, Tree: true}
	set, err := BuiltIn.With(NewModel(1).Encode(crowd.String()))
	if err != nil || set[tree]() != set[crowd]() || set[snail]() != set[crowd]() || set[snail.Duel()]() != BuiltIn[snail.Duel()]() {
		t.Fatalf("the crowd's file does not serve alone: %v", err)
	}
	set, err = BuiltIn.With(tree.BuiltIn(), NewModel(1).Encode(crowd.String()))
	if err != nil || set[tree]() == set[crowd]() {
		t.Errorf("the crowd's file replaced the tree's: %v", err)
	}
}

func TestKindOf(t *testing.T) {
	for _, c := range []struct {
		rules        battle.Rules
		side, snakes int
		want         string
	}{
		{battle.Rules{}, 11, 2, "standard-duel"}, {battle.Rules{}, 11, 4, "standard-tree"}, {battle.Rules{}, 11, 5, "standard-crowd"},
		{battle.Rules{}, 13, 4, "standard-crowd"}, {battle.Rules{}, 7, 4, "small-crowd"}, {battle.Rules{Ruleset: battle.Royale}, 9, 3, "royale-tree"},
		{battle.Rules{Map: battle.SnailMap}, 11, 2, "snail-duel"}, {battle.Rules{Map: battle.SnailMap}, 11, 3, "snail-tree"},
		{battle.Rules{Ruleset: battle.Constrictor}, 11, 4, "constrictor-tree"}, {battle.Rules{Ruleset: battle.WrappedConstrictor}, 11, 4, "constrictor-crowd"},
	} {
		c.rules.Settings = battle.DefaultSettings()
		s := battle.State{Rules: c.rules, Board: battle.Board{Width: c.side, Height: c.side, Snakes: make([]battle.Snake, c.snakes)}}
		if got := KindOf(&s); got.String() != c.want || !slices.Contains(Kinds(), got) {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for text, want := range map[string]string{
		``: "empty", `[]`: "must be an object", `{"version":1}`: "battle tune makes", `{"version":3,"weights":3}`: "newer",
		`{"version":1,"weights":{"last":"AAAA"}}`: "3 bytes, not 32", `{"version":2,"weights":{"last":"AAAA"}}`: "too few: there should be 16",
		`{"version":2,"weights":{"last":"` + strings.Repeat("AAAA", 6) + `"}}`: "too many", strings.Repeat(" ", MaxFileBytes+1): "larger than",
	} {
		if _, _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: %v", text, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(`{"version":1,"kind":"k","weights":{"last":"` + strings.Repeat("/38A", 10) + `/38=","last bias":"AIA="}}`)
	f.Add(`{"version":2,"kind":"k","weights":{"last":"` + strings.Repeat("f39/", 5) + `fw==","last bias":"/38="}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if model, _, err := Decode([]byte(text)); err == nil {
			checkForms(t, text, model, expanded(model), model.Network(), new(Inputs))
		}
	})
}
