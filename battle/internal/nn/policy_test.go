package nn

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestPolicyEqualsItsPlainVersion(t *testing.T) {
	random, model := rand.New(rand.NewPCG(4, 1)), newPolicyModel()
	for _, extreme := range []float32{0, 7, -7} {
		for i := range model.all {
			model.all[i] = extreme + float32(random.IntN(200)-100)/(1<<policyBits) // so that nothing is rounded
		}
		policy := model.round()
		for range 200 {
			var x MoveInputs
			for i := range x {
				x[i] = uint8(random.IntN(int(moveInputs[i].last) + 3))
			}
			want := float64(model.forward(&x, new([policyUnits]float32)))
			if got := float64(policy.Run(&x)) / (1 << PolicyBits); math.Abs(got-want) > 1e-5*math.Abs(want)+1e-3 {
				t.Fatalf("%v gives %v, want %v", x, got, want)
			}
		}
	}
}

func TestPolicyLearnsToSeekFoodOnlyWhenHungry(t *testing.T) {
	trainer := NewTrainer(NewModel(1).AdaptedTo(Kind{Crowd: true, Tree: true}, 1))
	hungry := &MoveSample{Count: 2, Inputs: [4]MoveInputs{{MoveFoodTurn: 1}, {MoveFoodTurn: 5}}, Shares: [4]float32{0.9, 0.1}}
	fed := &MoveSample{Count: 2, Inputs: [4]MoveInputs{{MoveFoodTurn: 1, MoveHealth: 12}, {MoveFoodTurn: 5, MoveHealth: 12}}, Shares: [4]float32{0.1, 0.9}}
	for range 500 {
		trainer.StepPolicy([]*MoveSample{hungry, fed}, 1e-2)
	}
	stored, _, err := Decode(trainer.Encode("standard-tree"))
	if err != nil {
		t.Fatal(err)
	}
	policy := stored.Network().Policy
	for sample, want := range map[*MoveSample]float64{hungry: math.Log(9), fed: -math.Log(9)} {
		if got := float64(policy.Run(&sample.Inputs[0])-policy.Run(&sample.Inputs[1])) / (1 << PolicyBits); math.Abs(got-want) > 0.2 {
			t.Errorf("food is preferred by %.2f, want %.2f", got, want)
		}
	}
}
