package main

import (
	"strings"
	"testing"
)

func TestTheSummaryHasTheWorstOfEachFigureAboveItsTarget(t *testing.T) {
	lawn := figures{cpu: 30, againstVonsh: 0.3, againstFloor: 1.4, sprites: 0.5, slowFrame: 0.8, memory: 3}
	cave := figures{cpu: 33, againstVonsh: 0.33, againstFloor: 1.2, slowFrame: 0.9, memory: 2}
	got := summary(map[string]figures{"maze": lawn.orWorse(cave), "demo": {sprites: 1}})
	const want = "| Mazes | 33 | 0.33 | 1.40 | 0.5 | 0.90 |  | 3.0 |\n" +
		"| Target: at most |  | 0.50 | 1.50 | 5.0 |  | 0.50 | 16.0 |\n"
	if !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant it to end with\n%s", got, want)
	}
}
