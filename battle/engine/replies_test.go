package engine

import "testing"

func TestLeastUnchargedInvertsTheCharge(t *testing.T) {
	for target := -win + 1; target <= win; target++ {
		if least := leastUncharged(target); charged(least) < target || charged(least-1) >= target {
			t.Fatalf("%d is not the least that gives %d", least, target)
		}
	}
}
