package foodrace

import "testing"

func TestRaces(t *testing.T) {
	const n = Never
	nobody := Racer{MealTurn: n, MealDepth: n, Lateness: n}
	for name, c := range map[string]struct {
		lengths [3]int16
		food    []Food
		want    [3]Racer // each is Length, Worth, MealTurn, MealDepth, Lateness
	}{
		"the nearest eats": {
			[3]int16{3, 5, 3}, []Food{{Turns: [...]int16{2, 4, 5, n}}},
			[3]Racer{{4, 4, 2, 0, -2}, {5, 0, n, n, 4}, {3, 0, n, n, 6}},
		},
		"the longer wins a tie": {
			[3]int16{3, 4, 3}, []Food{{Turns: [...]int16{2, 2, 5, n}}},
			[3]Racer{{3, 0, n, n, 1}, {5, 4, 2, 0, -1}, {3, 0, n, n, 7}},
		},
		"equals leave it": {
			[3]int16{4, 4, 3}, []Food{{Turns: [...]int16{2, 2, 2, n}}},
			[3]Racer{{4, 1, n, n, 0}, {4, 1, n, n, 0}, {3, 0, n, n, 1}},
		},
		"a meal on the way wins the next tie": {
			[3]int16{3, 3, 3}, []Food{{X: 4, Turns: [...]int16{5, 5, 9, n}}, {X: 0, Turns: [...]int16{1, 9, 9, n}}},
			[3]Racer{{5, 7, 1, 0, -8}, {3, 0, n, n, 1}, {3, 0, n, n, 9}},
		},
		"a meal out of the way loses the next": {
			[3]int16{3, 3, 3}, []Food{{X: 0, Turns: [...]int16{1, 9, 9, n}}, {X: 3, Turns: [...]int16{2, 3, 9, n}}},
			[3]Racer{{4, 4, 1, 0, -8}, {4, 4, 3, 0, -1}, {3, 0, n, n, 12}},
		},
		"a late meal deep in hazards is worth little": {
			[3]int16{3, 3, 3}, []Food{{Depth: 2, Turns: [...]int16{10, 11, 12, n}}},
			[3]Racer{{4, 1, 10, 2, -1}, {3, 0, n, n, 2}, {3, 0, n, n, 4}},
		},
		"nobody gets there": {
			[3]int16{}, []Food{{Turns: [...]int16{n, n, n, n}}}, [3]Racer{nobody, nobody, nobody},
		},
	} {
		all := Racers{{Length: c.lengths[0]}, {Length: c.lengths[1]}, {Length: c.lengths[2]}}
		all.Run(c.food)
		if got := [3]Racer(all[:3]); got != c.want || all[3] != nobody {
			t.Errorf("%s: got %v, want %v", name, all, c.want)
		}
	}
}

func TestALongSnakeEatsAFullList(t *testing.T) {
	var food [MaxFood]Food
	for f := range food {
		food[f] = Food{X: int16(f), Turns: [...]int16{Never, Never, Never, int16(1 + f)}}
	}
	all := Racers{3: {Length: 2000}}
	all.Run(food[:])
	if all[3].Length != 2000+MaxFood || all[3].MealTurn != 1 {
		t.Errorf("got %+v", all[3])
	}
}
