package profile

import (
	"snake/internal/effect"
	"snake/internal/match"
	"snake/internal/scores"
)

// Attempt follows one game into the records.
type Attempt struct {
	ToBeat    int  // the high score when it was put on the board
	Place     int  // in its table, from 1; 0 for none
	Continued bool // it is the saved, unfinished game

	records *Records
	match   *match.Match
	entered int // the score that it has in its table
}

// Follow begins an attempt.
func (r *Records) Follow(m *match.Match) *Attempt {
	return &Attempt{ToBeat: r.High(TableOf(m.Setup)), records: r, match: m}
}

// Stepped saves a record as it grows, so that nothing can lose it.
func (a *Attempt) Stepped() {
	if a.match.Score() > max(a.ToBeat, a.entered) {
		a.saveScore()
	}
}

// Suspend saves a game that can be continued.
func (a *Attempt) Suspend() {
	a.saveScore()
	a.records.saveReplay(LastGame, a.match, false)
	a.records.saveReplay(Unfinished, a.match, false)
}

// Finish saves a game that will not be played on.
func (a *Attempt) Finish() {
	a.saveScore()
	a.records.saveReplay(LastGame, a.match, false)
	if a.Continued {
		delete(a.records.replays, Unfinished)
		a.records.effects.Add(effect.DropReplay{Name: Unfinished, Started: a.match.Started})
	}
}

// saveScore enters the game in its table, with its replay if it leads.
func (a *Attempt) saveScore() {
	entry := entryOf(a.match)
	if entry.Score > a.entered {
		a.entered = entry.Score
		a.Place = a.records.Put(entry)
		if a.Place > 0 {
			a.records.effects.Add(effect.SaveScore{Entry: entry})
		}
	}
	if a.Place == 1 {
		a.records.saveReplay(RecordName(entry.Table), a.match, true)
	}
}

func entryOf(m *match.Match) scores.Entry {
	board := m.World.Board()
	entry := scores.Entry{Table: TableOf(m.Setup), Score: m.Score(), Columns: board.Columns, Rows: board.Rows, Date: m.Started}
	if m.Level != nil {
		entry.MazeName = m.Level.Name
	}
	return entry
}
