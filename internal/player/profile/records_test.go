package profile

import (
	"slices"
	"testing"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/player/scores"
)

func TestOnlyTheFurthestMazeOpensTheNext(t *testing.T) {
	effects := &effect.Queue{}
	records := NewRecords(scores.Book{MazesCleared: 2}, nil, effects)
	for _, number := range []int{0, 1, 2, 4, 3, 3} {
		records.ClearMaze(number)
	}
	saved := effects.Take()
	if records.MazesCleared != 3 || !slices.Equal(saved, []effect.Effect{effect.SaveProgress{Cleared: 3}}) {
		t.Errorf("%d are cleared, and it saved %v", records.MazesCleared, saved)
	}
}

func TestAMazesScoreCarriesItsIDAndName(t *testing.T) {
	for _, level := range maze.Levels()[:2] {
		entry := entryOf(match.New(match.Setup{Mode: match.Maze, Speed: 6, Level: level}))
		if entry.Maze != level.ID() || entry.MazeName != level.Name {
			t.Errorf("%s is entered as %+v", level.Name, entry)
		}
	}
}
