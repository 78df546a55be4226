package scores

import (
	"cmp"
	"slices"
)

// Kind is a kind of game as the player sees it: the name of a mode, or Daily.
type Kind string

// Daily is the kind of the daily games. Their mode is Arcade.
const Daily Kind = "daily"

// Kind returns the kind of game that a table belongs to.
func (t Table) Kind() Kind {
	if t.Day != "" {
		return Daily
	}
	return Kind(t.Mode)
}

// Summary sums up the tables of one kind of game.
type Summary struct {
	Kind   Kind
	Tables int   // how many have entries
	Best   Entry // the highest score in any of them
	Latest Entry // the newest game that was entered in any of them
}

func (s *Summary) include(entry Entry) {
	if bestFirst(entry, s.Best) < 0 {
		s.Best = entry
	}
	if !entry.Date.Before(s.Latest.Date) {
		s.Latest = entry
	}
}

// Overview sums up each kind of game that has entries, the one played last first.
func (s *Scores) Overview() []Summary {
	var overview []Summary
	for _, summary := range s.index().kinds {
		overview = append(overview, *summary)
	}
	slices.SortFunc(overview, func(a, b Summary) int {
		return cmp.Or(b.Latest.Date.Compare(a.Latest.Date), cmp.Compare(a.Kind, b.Kind))
	})
	return overview
}

// BestEntries returns the best entry of each table of a kind, the newest record first. It looks at every table, so
// call it when a page opens, and not for each frame.
func (s *Scores) BestEntries(kind Kind) []Entry {
	var positions []int
	for table, ranking := range s.index().tables {
		if table.Kind() == kind {
			positions = append(positions, ranking[0])
		}
	}
	slices.SortFunc(positions, func(a, b int) int {
		return cmp.Or(s.Entries[b].Date.Compare(s.Entries[a].Date), cmp.Compare(b, a))
	})
	records := make([]Entry, len(positions))
	for i, position := range positions {
		records[i] = s.Entries[position]
	}
	return records
}
