package profile

import (
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
)

// fakeDisk counts the writes that a profile asks for.
type fakeDisk struct {
	Disk // nil, so any other call fails the test

	scores       scores.Scores
	scoreChanges int
	replays      int // with the saved games
	writes       int // of any kind
}

func (d *fakeDisk) PutScores(results scores.Scores) {
	d.scores.Merge(results)
	d.scoreChanges++
	d.writes++
}

func (d *fakeDisk) PutReplay(string, replay.Game, bool)                            { d.putReplay() }
func (d *fakeDisk) PutSavedGame(replay.SavedGame, replay.Game, []replay.SavedGame) { d.putReplay() }
func (d *fakeDisk) ChangeSettings(func(*settings.Settings))                        { d.writes++ }

func (d *fakeDisk) putReplay() {
	d.replays++
	d.writes++
}

func diskOf(records *Records) *fakeDisk { return records.disk.(*fakeDisk) }
