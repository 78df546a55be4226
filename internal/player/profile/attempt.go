package profile

import (
	"fmt"
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
)

// saveInterval is the most play that a kill or a power cut can lose.
const saveInterval = 20 * time.Second

// Attempt follows the game on the board into the records and onto the shelf.
type Attempt struct {
	ToBeat int // the high score when it was put on the board
	Place  int // in its table, from 1; 0 for none

	SplitsToBeat match.Splits // those of the game with that high score

	records *Records
	shelf   *Shelf
	match   *match.Match
	entered int // the score that it has in its table

	// Each spell on the board saves under a name of its own, so that two open
	// games that continue the same one cannot overwrite each other.
	name      string
	saved     replay.Saved // its latest state on disk, if any
	continued bool
}

// Begin follows a new game.
func Begin(m *match.Match, records *Records, shelf *Shelf, now time.Time) *Attempt {
	return &Attempt{
		ToBeat: records.High(TableOf(m.Setup)), records: records, shelf: shelf, match: m,
		SplitsToBeat: records.RecordSplits(TableOf(m.Setup)),
		name:         fmt.Sprintf("%s-%s-%s", replay.Unfinished, m.Mode, now.Format("20060102-150405.000000")),
	}
}

// Continue takes a game from the shelf. Its file stays until there is a newer one.
func Continue(game replay.Saved, records *Records, shelf *Shelf, now time.Time) *Attempt {
	shelf.remove(game)
	a := Begin(game.Match(), records, shelf, now)
	a.saved, a.continued = game, true
	return a
}

// Match is the game being followed.
func (a *Attempt) Match() *match.Match { return a.match }

// SetRecord reports whether the game, as it stands, is the best of its table.
func (a *Attempt) SetRecord() bool { return a.Place == 1 }

// Stepped saves a record as it grows, and the game now and then.
func (a *Attempt) Stepped() {
	if a.match.Score() > max(a.ToBeat, a.entered) {
		a.saveScore()
	}
	if a.match.Steps()%(a.match.Speed*int(saveInterval/time.Second)) == 0 || a.match.Steps() == replay.MaxSteps {
		a.Checkpoint()
	}
}

// Checkpoint saves a game that stays on the board. It may yet be finished, so
// it leaves the one that was waiting in its mode.
func (a *Attempt) Checkpoint() {
	if a.saved.Replay == nil || a.saved.Steps != a.match.Steps() {
		a.saveScore()
		a.saveUnfinished(1)
	}
}

// Shelve saves an unfinished game that is leaving the board.
func (a *Attempt) Shelve() {
	a.shelf.remove(a.saved) // or, shelved twice, it would displace itself
	a.saveScore()
	a.records.saveReplay(LastGame, a.match, false)
	a.saveUnfinished(0)
	if a.saved.Replay != nil {
		a.shelf.add(a.saved)
	}
}

// Finish saves a game that has ended.
func (a *Attempt) Finish() {
	a.saveScore()
	a.records.saveReplay(LastGame, a.match, false)
	if a.saved.Replay != nil {
		a.shelf.effects.Add(effect.DropUnfinished{Game: a.saved})
	}
}

// saveUnfinished displaces the games that wait in the same mode, but for so many.
func (a *Attempt) saveUnfinished(spare int) {
	waiting, progress := a.shelf.GamesOf(a.match.Mode), a.match.Eaten() > 0
	worthAPlace := progress || len(waiting) == 0 || a.saved.Replay != nil
	if !worthAPlace || a.match.Steps() > replay.MaxSteps {
		return
	}
	var replaces []replay.Saved
	if progress && !a.continued {
		replaces = waiting[min(spare, len(waiting)):]
		a.shelf.remove(replaces...)
	}
	if a.saved.Replay != nil && a.saved.Name != a.name {
		replaces = append(replaces, a.saved)
	}
	a.saved = replay.Saved{Name: a.name, Replay: replay.Of(a.match)}
	a.shelf.effects.Add(effect.SaveUnfinished{Game: a.saved, Replaces: replaces})
}

// saveScore enters the game in its table, with its replay if it leads.
func (a *Attempt) saveScore() {
	entry := entryOf(a.match)
	if entry.Score > a.entered {
		a.entered = entry.Score
		a.Place = a.records.enter(entry)
	}
	if a.SetRecord() {
		a.records.saveReplay(RecordName(entry.Table), a.match, true)
	}
}

func entryOf(m *match.Match) scores.Entry {
	board := m.World.Board()
	entry := scores.Entry{Table: TableOf(m.Setup), Score: m.Score(), Columns: board.Columns, Rows: board.Rows, Splits: m.Splits(), Date: m.Started}
	if m.Level != nil {
		entry.MazeName = m.Level.Name
	}
	return entry
}
