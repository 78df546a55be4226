package profile

import (
	"time"

	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
)

// LastGame is the name of the replay of the game that was played last.
const LastGame = replay.LastGame

// Records holds the scores, and knows which replays are saved.
// Only the methods of Records itself save a change. Those of the scores change them in memory alone.
type Records struct {
	scores.Scores
	replays map[string]bool
	disk    Disk
}

// NewRecords wraps the scores and the names of the replays that were loaded at startup.
func NewRecords(saved scores.Scores, replays []string, disk Disk) *Records {
	r := &Records{Scores: saved, replays: map[string]bool{}, disk: disk}
	for _, name := range replays {
		r.replays[name] = true
	}
	return r
}

// HasReplay reports whether a game is saved under a name.
func (r *Records) HasReplay(name string) bool { return r.replays[name] }

// ClearMaze saves that the campaign's maze with a number has been cleared. A maze that is still locked stays so.
func (r *Records) ClearMaze(number int) {
	if !r.MazeIsOpen(number) || r.MazeIsCleared(number) {
		return
	}
	r.PutClearedMaze(number)
	var change scores.Scores
	change.PutClearedMaze(number)
	r.disk.PutScores(change)
}

// WinDailyMedal saves a medal for a daily game, also for a past day's. It reports whether that is the day's best
// medal so far. A game of a day that has not come yet wins none.
func (r *Records) WinDailyMedal(game match.Setup, medal trial.Medal) bool {
	dayHasCome := game.Day != "" && game.Day <= game.Started.Format(time.DateOnly)
	if !dayHasCome || !r.PutDailyMedal(game.Day, medal) {
		return false
	}
	var change scores.Scores
	change.PutDailyMedal(game.Day, medal)
	r.disk.PutScores(change)
	return true
}

// SolvePuzzle saves a solve of the puzzle with a checksum. It reports whether that is the best solve so far.
func (r *Records) SolvePuzzle(checksum string, solve scores.Solve) bool {
	if !r.PutSolve(checksum, solve) {
		return false
	}
	var change scores.Scores
	change.PutSolve(checksum, solve)
	r.disk.PutScores(change)
	return true
}

// enter puts a result in its table, and returns its place there or 0. A continued game has no place while it is
// behind the score that it had reached before it was killed.
func (r *Records) enter(entry scores.Entry) (place int) {
	place = r.Put(entry)
	if place == 0 || r.Top(entry.Table)[place-1].Score > entry.Score {
		return 0
	}
	r.disk.PutScores(scores.Scores{Entries: []scores.Entry{entry}})
	return place
}

func (r *Records) saveReplay(name string, m *match.Match, record bool) {
	if m.Steps() <= replay.MaxSteps {
		r.putReplay(name, replay.Of(m), record)
	}
}

func (r *Records) putReplay(name string, game replay.Game, record bool) {
	r.replays[name] = true
	r.disk.PutReplay(name, game, record)
}
