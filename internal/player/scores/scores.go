// Package scores is the top ten of every table, and their JSON file.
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
	Mode  string `json:"mode"`
	Speed int    `json:"speed"`
	Maze  string `json:"maze,omitempty"` // its ID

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
	Splits   [4]int `json:"splits,omitzero"` // the step at which it reached 10, 25, 50 and 100 apples, or 0
	// Date is when the game began, to the nanosecond, and so also tells it
	// from every other game.
	Date time.Time `json:"date"`
}

// Book holds every table. Its zero value is empty.
type Book struct {
	Entries []Entry `json:"entries"`
	// MazesCleared is how far the player has got through the game's own mazes.
	MazesCleared int `json:"mazes_cleared,omitempty"`
}

// Top is a table, best first. Of equal scores the older stays ahead.
func (b *Book) Top(table Table) (top []Entry) {
	for _, e := range b.Entries {
		if e.Table == table {
			top = append(top, e)
		}
	}
	slices.SortStableFunc(top, func(a, b Entry) int { return cmp.Or(b.Score-a.Score, a.Date.Compare(b.Date)) })
	return top[:min(len(top), Places)]
}

// High is a table's best score, or 0.
func (b *Book) High(table Table) int {
	if top := b.Top(table); len(top) > 0 {
		return top[0].Score
	}
	return 0
}

// RecordSplits is the splits of a table's best game.
func (b *Book) RecordSplits(table Table) [4]int {
	if top := b.Top(table); len(top) > 0 {
		return top[0].Splits
	}
	return [4]int{}
}

// Put enters a game, or raises the entry it already has. It returns the
// game's place, from 1, or 0 if that is outside the table.
func (b *Book) Put(entry Entry) (place int) {
	sameGame := func(e Entry) bool { return e.Table == entry.Table && e.Date.Equal(entry.Date) }
	if i := slices.IndexFunc(b.Entries, sameGame); i < 0 {
		b.Entries = append(b.Entries, entry)
	} else if entry.Score > b.Entries[i].Score {
		b.Entries[i] = entry
	}
	top := b.Top(entry.Table)
	others := slices.DeleteFunc(b.Entries, func(e Entry) bool { return e.Table == entry.Table })
	b.Entries = slices.Concat(others, top)
	return slices.IndexFunc(top, sameGame) + 1
}
