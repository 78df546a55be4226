package profile

import (
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
)

// autosaveInterval is the most play that a kill or a power cut can lose.
const autosaveInterval = 20 * time.Second

// Recorder follows the match on the board. It saves the match's score, its replays and its unfinished state.
type Recorder struct {
	ToBeat       int          // the high score when the game was put on the board
	SplitsToBeat match.Splits // the splits of the game with that high score
	Place        int          // the game's place in its table, from 1, or 0

	records      *Records
	saver        *Saver
	match        *match.Match
	entered      int            // the score that the game has in its table
	saved        *replay.Replay // the game's latest saved state, if any
	continued    bool
	isLastGame   bool          // the game has been saved as the last game
	nextAutosave time.Duration // 0 until the first step
}

// Begin follows a new game.
func Begin(m *match.Match, records *Records, games *SavedGames) *Recorder {
	return newRecorder(m, records, games.Begin(string(m.Mode)))
}

// Continue follows a saved game, which must be a match.
func Continue(saved replay.SavedGame, records *Records, games *SavedGames) *Recorder {
	m := saved.Game.(*replay.Replay).Match()
	r := newRecorder(m, records, games.Continue(saved))
	r.saved = replay.Of(m)
	r.continued = true
	return r
}

func newRecorder(m *match.Match, records *Records, saver *Saver) *Recorder {
	record := records.Best(TableOf(m.Setup))
	return &Recorder{ToBeat: record.Score, SplitsToBeat: record.Splits, records: records, saver: saver, match: m}
}

// Match returns the game that is being followed.
func (r *Recorder) Match() *match.Match { return r.match }

// IsRecord reports whether the game, as it stands, is the best of its table.
func (r *Recorder) IsRecord() bool { return r.Place == 1 }

// Stepped must be called after each step, with the time since the program began. It saves a record as it grows,
// and the game now and then. It counts time, because the steps of a turn-based game have no pace.
func (r *Recorder) Stepped(clock time.Duration) {
	if r.match.Score() > max(r.ToBeat, r.entered) {
		r.saveScore()
	}
	autosaveIsDue := r.nextAutosave > 0 && clock >= r.nextAutosave
	if autosaveIsDue || r.nextAutosave == 0 {
		r.nextAutosave = clock + autosaveInterval
	}
	if autosaveIsDue && !r.idleSinceSave() || r.match.Steps() == replay.MaxSteps {
		r.Checkpoint()
	}
}

// idleSinceSave reports whether the snake has only run straight on by itself since the last save, and eaten nothing.
// Classic can do that for ever, and to keep saving it would wear out an SD card.
func (r *Recorder) idleSinceSave() bool {
	if r.saved == nil || r.match.TurnBased {
		return false
	}
	return len(r.saved.Turns) == len(r.match.Turns()) && r.saved.Eaten == r.match.Eaten()
}

// Checkpoint saves a game that stays on the board. The game may yet be finished, so it displaces neither the
// latest nor the best saved game in its slot.
func (r *Recorder) Checkpoint() {
	_, hasFile := r.saver.saved()
	if hasFile && r.saved.Steps == r.match.Steps() {
		return
	}
	r.saveScore()
	r.saveGame(keepBestAndLatest)
	if !r.isLastGame { // A game that is killed was the last game too.
		r.isLastGame = true
		r.records.saveReplay(LastGame, r.match, false)
	}
}

// Suspend saves an unfinished game that is leaving the board, and lists it with the others.
// It never displaces a better game, so a restart or a new game by mistake loses no run.
func (r *Recorder) Suspend() {
	r.saver.Resume() // a game that is suspended twice must not displace itself
	r.saveResult()
	r.saveGame(keepBetter)
	r.saver.Suspend()
}

// Interrupt suspends a game that the player did not choose to leave. No game displaces it while the program runs.
func (r *Recorder) Interrupt() {
	r.Suspend()
	r.saver.games.markInterrupted(r.saver.name)
}

// Resume takes back a Suspend, for a game that has stayed on the board after all.
func (r *Recorder) Resume() { r.saver.Resume() }

// Finish saves a game that has ended. A maze that it has cleared no longer has a saved game.
func (r *Recorder) Finish() {
	r.saveResult()
	r.saver.Delete()
	clearedMaze := r.match.Level != nil && r.match.World.Snake(0).Alive()
	if clearedMaze {
		r.saver.games.DeleteSlot(replay.SlotOf(r.match.Setup))
	}
}

// saveGame saves the game to be continued. A new game in which something was eaten displaces the saved games
// in its slot, except for those that the rule keeps.
func (r *Recorder) saveGame(rule keepRule) {
	games := r.saver.games
	hasEaten := r.match.Eaten() > 0
	worthKeeping := hasEaten || r.saved != nil || !games.hasMatchOf(r.match.Mode)
	if !worthKeeping || r.match.Steps() > replay.MaxSteps {
		return
	}
	r.saved = replay.Of(r.match)
	var displaced []replay.SavedGame
	if hasEaten && !r.continued {
		displaced = games.displacedBy(r.saved, rule)
	}
	r.saver.save(r.saved, games.playedNow(), displaced)
}

// saveScore enters a score that has risen, with its replay if it is the record.
func (r *Recorder) saveScore() {
	if r.enterScore() {
		r.saveRecordReplay()
	}
}

// saveResult saves the score and the replays of a game that stops here. A record's replay then runs to the end.
func (r *Recorder) saveResult() {
	r.enterScore()
	r.saveRecordReplay()
	r.records.saveReplay(LastGame, r.match, false)
}

// enterScore puts the game in its table. It reports whether the score had risen. Bots alone set no record.
func (r *Recorder) enterScore() bool {
	if r.match.Score() <= r.entered || r.match.IsTeamOfBots() {
		return false
	}
	r.entered = r.match.Score()
	r.Place = r.records.enter(entryOf(r.match))
	return true
}

func (r *Recorder) saveRecordReplay() {
	if r.IsRecord() {
		r.records.saveReplay(RecordName(TableOf(r.match.Setup)), r.match, true)
	}
}

func entryOf(m *match.Match) scores.Entry {
	entry := scores.Entry{
		Table:   TableOf(m.Setup),
		Score:   m.Score(),
		Columns: m.World.Board().Columns,
		Rows:    m.World.Board().Rows,
		Time:    m.ScoreTime(),
		Splits:  m.Splits(),
		Date:    m.Started,
	}
	if m.Level != nil {
		entry.MazeName = m.Level.Name
	}
	return entry
}
