// Package scores holds what the player has achieved, and its JSON file: the top ten of every table, the mazes
// that are cleared, the medals of daily games, and the best solve of each puzzle.
package scores

import (
	"slices"

	"snake/internal/modes/trial"
)

// Scores is everything in the scores file. Its zero value is empty.
//
// Nothing in it ever gets worse. So any two can be merged, in either order, and a change is only a small Scores.
// Change it through its methods, which keep the index up to date.
type Scores struct {
	// Entries holds the entries of all tables, in no order.
	Entries []Entry `json:"entries"`
	// MazesCleared counts the campaign's mazes that are cleared in a row, from the first.
	MazesCleared int `json:"mazes_cleared,omitempty"`
	// LaterMazesCleared lists the numbers of the mazes that are cleared beyond those, in order.
	LaterMazesCleared []int `json:"later_mazes_cleared,omitempty"`
	// DailyMedals is the best medal won in each day's game, by a date such as 2026-12-25.
	DailyMedals map[string]trial.Medal `json:"-"`
	// Puzzles is the best solve of each puzzle, by its checksum.
	Puzzles map[string]Solve `json:"puzzles,omitempty"`

	cached *index // built when first needed
}

// Merge adds everything that other holds.
func (s *Scores) Merge(other Scores) {
	for _, entry := range other.Entries {
		s.Put(entry)
	}
	s.MazesCleared = max(s.MazesCleared, other.MazesCleared)
	s.LaterMazesCleared = slices.Concat(s.LaterMazesCleared, other.LaterMazesCleared)
	s.tidyClearedMazes()
	for day, medal := range other.DailyMedals {
		s.PutDailyMedal(day, medal)
	}
	for checksum, solve := range other.Puzzles {
		s.PutSolve(checksum, solve)
	}
}
