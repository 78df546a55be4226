package bot

import (
	"fmt"
	"testing"
)

// BenchmarkRounds plays 1,000 rounds. Its time for a decision is that of all the bots in a step.
func BenchmarkRounds(b *testing.B) {
	for _, series := range []struct {
		name string
		bots []maker
	}{
		{"hard-medium", []maker{hard, medium}},
		{"medium-easy", []maker{medium, easy}},
		{"hard-hard", []maker{hard, hard}},
		{"four-medium", []maker{medium, medium, medium, medium}},
	} {
		b.Run(series.name, func(b *testing.B) {
			total := 0
			for b.Loop() {
				wins, decisions := tally(b, 1000, series.bots...)
				for seat := range series.bots {
					b.ReportMetric(float64(wins[seat]), fmt.Sprintf("seat-%d-wins", seat+1))
				}
				total += decisions
			}
			reportDecisions(b, total)
		})
	}
}

func reportDecisions(b *testing.B, decisions int) {
	b.Helper()
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(decisions), "µs/decision")
	b.ReportMetric(0, "ns/op")
}
