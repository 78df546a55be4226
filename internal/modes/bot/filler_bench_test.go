package bot

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snake/internal/world"
)

// BenchmarkFiller plays seeds from 0 up, and fails if any game is lost.
func BenchmarkFiller(b *testing.B) {
	for _, series := range []struct{ side, games int }{{10, 2000}, {16, 1000}, {30, 100}} {
		b.Run(fmt.Sprintf("%d games on %dx%[2]d", series.games, series.side), func(b *testing.B) {
			steps := 0
			for b.Loop() {
				for seed := range series.games {
					steps += solve(b, series.side, series.side, seed)
				}
			}
			b.ReportMetric(float64(steps)/float64(b.N*series.games), "steps/game")
			reportDecisions(b, steps)
		})
	}
}

// BenchmarkSlowestFillerDecision finds the longest wait in 20 games.
func BenchmarkSlowestFillerDecision(b *testing.B) {
	for _, side := range []int{10, 16, 30} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				for seed := range 20 {
					slowest = max(slowest, slices.Max(timeFiller(side, seed)))
				}
			}
			b.ReportMetric(float64(slowest.Microseconds()), "µs/slowest")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// timeFiller times every decision of a game. Each is the least of three plays,
// to leave out the moments at which the machine ran something else.
func timeFiller(side, seed int) (times []time.Duration) {
	for range 3 {
		w := world.New(world.Walls(side, side), uint64(seed))
		for filler := NewFiller(w.Board()); !w.Over(); {
			began := time.Now()
			dir := filler.Turn(w, 0)
			took := time.Since(began)
			if w.Steps() == len(times) {
				times = append(times, took)
			}
			times[w.Steps()] = min(times[w.Steps()], took)
			w.Step(world.Turns{dir})
		}
	}
	return times
}
