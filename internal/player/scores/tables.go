package scores

import (
	"cmp"
	"slices"
	"time"
)

// Places is how many entries a table holds.
const Places = 10

// TurnBased is the speed of the tables of games that took a step for each key.
const TurnBased = 1

// Table names the games that compete with each other.
type Table struct {
	Mode    string `json:"mode"`
	Speed   int    `json:"speed"`
	Maze    string `json:"maze,omitempty"`    // the maze's ID
	Players int    `json:"players,omitempty"` // for a mode in which several players share one score

	// For Arcade.
	Board  string `json:"board,omitempty"`
	Apples int    `json:"apples,omitempty"`
	Twists string `json:"twists,omitempty"` // as in "wrap,flip"
	Day    string `json:"day,omitempty"`    // for a daily game that was begun on its day
}

// Entry is one game's result.
type Entry struct {
	Table
	MazeName string `json:"maze_name,omitempty"`
	Score    int    `json:"score"`
	Columns  int    `json:"columns"`
	Rows     int    `json:"rows"`
	Time     int    `json:"time,omitempty"`  // the last apple's time, in steps at the starting speed, or 0
	Splits   [4]int `json:"splits,omitzero"` // the times of 10, 25, 50 and 100 points, likewise
	// Date is when the game began, to the nanosecond. It also tells the game from every other.
	Date time.Time `json:"date"`
}

// bestFirst orders the entries of a table. Of two equal scores, the older stays ahead.
func bestFirst(a, b Entry) int { return cmp.Or(cmp.Compare(b.Score, a.Score), a.Date.Compare(b.Date)) }

// Top returns a table's entries, the best first.
func (s *Scores) Top(table Table) []Entry {
	var top []Entry
	for _, i := range s.index().tables[table] {
		top = append(top, s.Entries[i])
	}
	return top
}

// Best returns a table's best entry. For an empty table it is the zero Entry.
func (s *Scores) Best(table Table) Entry {
	ranking := s.index().tables[table]
	if len(ranking) == 0 {
		return Entry{}
	}
	return s.Entries[ranking[0]]
}

// High returns a table's best score, or 0.
func (s *Scores) High(table Table) int { return s.Best(table).Score }

// RecordSplits returns the splits of a table's best game.
func (s *Scores) RecordSplits(table Table) [4]int { return s.Best(table).Splits }

// Put enters a game, or raises the entry that the game already has. It returns the game's place, from 1, or 0 if
// the game is not in the top ten.
func (s *Scores) Put(entry Entry) (place int) {
	index := s.index()
	ranking := index.tables[entry.Table]
	isThisGame := func(i int) bool { return s.Entries[i].Date.Equal(entry.Date) }
	rank := slices.IndexFunc(ranking, isThisGame)
	if rank < 0 && len(ranking) >= Places {
		rank = len(ranking) - 1 // the game competes for the last place
	}
	switch {
	case rank < 0:
		s.Entries = append(s.Entries, entry)
		index.add(s.Entries, len(s.Entries)-1)
	case bestFirst(entry, s.Entries[ranking[rank]]) < 0:
		s.Entries[ranking[rank]] = entry
		index.update(s.Entries, ranking[rank])
	}
	return slices.IndexFunc(index.tables[entry.Table], isThisGame) + 1
}
