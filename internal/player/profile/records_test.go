package profile

import (
	"maps"
	"slices"
	"testing"
	"time"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
)

// savedScores returns the changes to the scores that have been asked for, merged, and their number.
func savedScores(records *Records) (saved scores.Scores, changes int) {
	return diskOf(records).scores, diskOf(records).scoreChanges
}

func TestOnlyAnOpenMazeCanBeCleared(t *testing.T) {
	records := NewRecords(scores.Scores{MazesCleared: 2}, nil, &fakeDisk{})
	for _, number := range []int{0, 1, 2, 6, 5, 5, 3} {
		records.ClearMaze(number)
	}
	saved, changes := savedScores(records)
	if records.ClearedMazeCount() != 4 || changes != 2 || !slices.Equal(saved.LaterMazesCleared, []int{3, 5}) {
		t.Errorf("%d are cleared, and it saved %+v", records.ClearedMazeCount(), saved)
	}
}

func TestAPastDaysGameWinsAMedalButMendsNoStreak(t *testing.T) {
	today := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	records, _ := withSavedGames()
	for _, daysAgo := range []int{0, 1, -1} {
		setup := challenge.Daily(today.AddDate(0, 0, -daysAgo))
		setup.Started = today
		records.enter(scores.Entry{Table: TableOf(setup), Score: 9, Date: today})
		if records.WinDailyMedal(setup, trial.Silver) != (daysAgo >= 0) || records.WinDailyMedal(setup, trial.Bronze) {
			t.Errorf("the wrong medals count for the game of %d days ago", daysAgo)
		}
	}
	saved, _ := savedScores(records)
	want := map[string]trial.Medal{"2026-12-24": trial.Silver, "2026-12-25": trial.Silver}
	if !maps.Equal(saved.DailyMedals, want) || saved.Streak(today) != 1 {
		t.Errorf("it saved %v, with a streak of %d", saved.DailyMedals, saved.Streak(today))
	}
}

func TestOnlyABetterSolveIsSaved(t *testing.T) {
	records, _ := withSavedGames()
	for _, moves := range []int{20, 14, 14, 16} {
		records.SolvePuzzle("5eed", scores.Solve{Moves: moves})
	}
	saved, changes := savedScores(records)
	if saved.Puzzles["5eed"].Moves != 14 || changes != 2 {
		t.Errorf("it saved %v in %d changes", saved.Puzzles, changes)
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
