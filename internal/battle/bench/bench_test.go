package bench

import (
	"context"
	"errors"
	"testing"
)

func quiet(int, int) {}

// A change that only makes the engine faster or tidier keeps this number. Any
// other change to the search or the evaluation puts its new number here.
func TestSignature(t *testing.T) {
	const want = 64073
	report, err := Run(t.Context(), Options{Depth: 5}, quiet)
	if err != nil || report.Signature != want {
		t.Errorf("signature %d, error %v; want %d", report.Signature, err, want)
	}
}

func TestInterruptedRunKeepsWhatWasFinished(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := Run(ctx, Options{Depth: 3}, func(done, _ int) {
		if done == 4 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || len(report.Suites) != 1 || report.Suites[0].Positions != 4 || report.Signature != 0 {
		t.Errorf("got %+v, %v; want four positions and no signature", report, err)
	}
}

func BenchmarkSuite(b *testing.B) {
	for _, s := range suites {
		b.Run(s.name, func(b *testing.B) {
			var nodes int64
			for b.Loop() {
				report, err := Run(b.Context(), Options{Suite: s.name}, quiet)
				if err != nil {
					b.Fatal(err)
				}
				nodes += report.Signature
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}
