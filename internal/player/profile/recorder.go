package profile

import (
	"fmt"
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
)

// autosaveSeconds is the most play that a kill or a power cut can lose.
const autosaveSeconds = 20

// Recorder follows the game on the board. It saves the game's score, its replays and its unfinished state.
type Recorder struct {
	ToBeat       int          // the high score when the game was put on the board
	SplitsToBeat match.Splits // the splits of the game with that high score
	Place        int          // the game's place in its table, from 1, or 0

	records *Records
	waiting *WaitingGames
	match   *match.Match
	begun   time.Time // when the game was put on the board
	entered int       // the score that the game has in its table

	// The game saves under a new name each time that it is put on the board. So two windows that continue the same
	// game cannot overwrite each other.
	name      string
	saved     replay.Saved // the game's latest saved state, if any
	continued bool
}

// Begin follows a new game.
func Begin(m *match.Match, records *Records, waiting *WaitingGames, now time.Time) *Recorder {
	record := records.Best(TableOf(m.Setup))
	return &Recorder{
		ToBeat:       record.Score,
		SplitsToBeat: record.Splits,
		records:      records,
		waiting:      waiting,
		match:        m,
		begun:        now,
		name:         fmt.Sprintf("%s-%s-%s", replay.Unfinished, m.Mode, now.Format("20060102-150405.000000")),
	}
}

// Continue takes a game from those that wait. Its file stays until there is a newer one.
func Continue(game replay.Saved, records *Records, waiting *WaitingGames, now time.Time) *Recorder {
	waiting.remove(game)
	r := Begin(game.Match(), records, waiting, now)
	r.saved = game
	r.continued = true
	return r
}

// Match returns the game that is being followed.
func (r *Recorder) Match() *match.Match { return r.match }

// IsRecord reports whether the game, as it stands, is the best of its table.
func (r *Recorder) IsRecord() bool { return r.Place == 1 }

// Stepped must be called after each step. It saves a record as it grows, and the game now and then.
func (r *Recorder) Stepped() {
	if r.match.Score() > max(r.ToBeat, r.entered) {
		r.saveScore()
	}
	steps := r.match.Steps()
	autosaveIsDue := steps%(r.match.Speed*autosaveSeconds) == 0
	if autosaveIsDue && !r.idleSinceSave() || steps == replay.MaxSteps {
		r.Checkpoint()
	}
}

// idleSinceSave reports whether the snake has only run straight on since the last save, and eaten nothing.
// Classic can do that for ever, and to keep saving it would wear out an SD card.
func (r *Recorder) idleSinceSave() bool {
	if r.saved.Replay == nil {
		return false
	}
	return len(r.saved.Turns) == len(r.match.Turns()) && r.saved.Eaten == r.match.Eaten()
}

// Checkpoint saves a game that stays on the board. The game may yet be finished, so it displaces neither the
// latest nor the best game that waits in its slot.
func (r *Recorder) Checkpoint() {
	if r.saved.Replay != nil && r.saved.Steps == r.match.Steps() {
		return
	}
	r.saveScore()
	r.saveUnfinished(spareBestAndLatest)
}

// Suspend saves an unfinished game that is leaving the board, and adds it to those that wait.
// It never displaces a better game, so a restart or a new game by mistake loses no run.
func (r *Recorder) Suspend() {
	r.waiting.remove(r.saved) // a game that is suspended twice must not displace itself
	r.saveResult()
	r.saveUnfinished(spareBetter)
	if r.saved.Replay != nil {
		r.waiting.add(r.saved)
	}
}

// Resume takes a suspended game that has stayed on the board back from those that wait.
func (r *Recorder) Resume() { r.waiting.remove(r.saved) }

// Finish saves a game that has ended. A maze that it has cleared no longer has a game waiting.
func (r *Recorder) Finish() {
	r.saveResult()
	if r.saved.Replay != nil {
		r.waiting.drop(r.saved)
	}
	clearedMaze := r.match.Level != nil && r.match.World.Snake(0).Alive()
	if clearedMaze {
		r.waiting.DropGamesLike(r.match.Setup)
	}
}

// saveUnfinished saves the game to be continued. A new game in which something was eaten displaces the games that
// wait in its slot, except for those to spare.
func (r *Recorder) saveUnfinished(spare sparing) {
	hasEaten := r.match.Eaten() > 0
	worthKeeping := hasEaten || r.saved.Replay != nil || len(r.waiting.GamesOf(r.match.Mode)) == 0
	if !worthKeeping || r.match.Steps() > replay.MaxSteps {
		return
	}
	game := replay.Of(r.match)
	var replaces []replay.Saved
	if hasEaten && !r.continued {
		replaces = r.waiting.displacedBy(game, spare)
		r.waiting.remove(replaces...)
	}
	if r.saved.Replay != nil && r.saved.Name != r.name {
		replaces = append(replaces, r.saved)
	}
	r.saved = replay.Saved{Name: r.name, Played: r.begun, Replay: game}
	r.waiting.effects.Add(effect.SaveUnfinished{Game: r.saved, Replaces: replaces})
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
