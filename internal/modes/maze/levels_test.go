package maze

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/world"
)

// Progress is a count of levels, and scores go by ID, so a level that has been
// released neither moves nor changes.
func TestTheFirstTwelveLevelsNeverChange(t *testing.T) {
	want := strings.Fields(`ad075089 965baf6a 42afd3f0 1aa598d7 87d0e55d ee4ad249
		8edfb0b6 696d5086 5849345f 4e8cea23 6e9638f4 77cb82f7`)
	for i, level := range Levels()[:len(want)] {
		if level.ID() != want[i] {
			t.Errorf("level %d, %s, has the ID %s", i+1, level.Name, level.ID())
		}
	}
}

func TestTheCampaignRisesAndStartsFairly(t *testing.T) {
	levels := Levels()
	if len(levels) != 30 {
		t.Fatalf("%d levels", len(levels))
	}
	quota := 0
	for _, level := range levels {
		if level.Apples <= quota {
			t.Errorf("%s: %d apples after %d", level.Name, level.Apples, quota)
		}
		quota = level.Apples
		if !slices.Contains(level.foodCells, level.Start()) || longestRun(level) < 4 {
			t.Errorf("%s: the start is cramped", level.Name)
		}
	}
}

// longestRun is how far a snake can go from the start without a turn.
func longestRun(level *Level) (longest int) {
	for _, dir := range world.Dirs() {
		at, open := level.Board().Ahead(level.Start(), dir)
		for run := 1; open && run < MaxSide; run++ {
			longest = max(longest, run)
			at, open = level.Board().Ahead(at, dir)
		}
	}
	return longest
}

func BenchmarkLevels(b *testing.B) {
	for b.Loop() {
		Levels()
	}
}
