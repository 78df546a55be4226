package store

import (
	"context"
	"slices"

	"snake/internal/job"
)

// Unsaved says what could not be written.
type Unsaved struct {
	Err      error // the first cause, or nil if everything is saved
	Settings bool
	Scores   bool
	Games    bool // saved games
	Replays  bool
	Mazes    []string // their paths
}

// FinishSaving tries the failed writes again, and tells done what is still not on disk.
//
// It leaves out a file that is read-only or has no home, because the player wants no saving there and has been
// warned. A drawing always counts: it is the player's own work.
func (s *Store) FinishSaving(done func(Unsaved)) {
	s.queue.retry()
	job.Start(s.jobs, func(context.Context) (unsaved Unsaved) {
		s.queue.eachFailed(func(failed *request) {
			if !isDeliberate(failed.err) || isDrawing(failed.change) {
				unsaved.note(failed)
			}
		})
		return unsaved
	}, done)
}

func (u *Unsaved) note(failed *request) {
	if u.Err == nil {
		u.Err = failed.err
	}
	switch failed.change.(type) {
	case *settingsChange:
		u.Settings = true
	case *scoresChange:
		u.Scores = true
	case *savedGameChange, savedGameDeletion:
		u.Games = true
	case *replayChange, *keptReplayChange, *bestSolveChange:
		u.Replays = true
	case *mazeChange, *mazeCopy:
		if !slices.Contains(u.Mazes, failed.key) {
			u.Mazes = append(u.Mazes, failed.key)
		}
	}
}
