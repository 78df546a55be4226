package store

import (
	"errors"
	"strings"

	"snake/internal/job"
	"snake/internal/player/replay"
)

var errVisitor = errors.New("a visitor cannot change this")

// OpenForVisitors makes the store of a kiosk. It writes the scores and the replays of records, and nothing else.
// It does not show the owner's saved games or last game.
func OpenForVisitors(dirs Dirs, jobs *job.Runner, notify func(message string)) *Store {
	s := Open(dirs, jobs, notify)
	s.forVisitors = true
	return s
}

func (s *Store) hiddenFromVisitors(replayName string) bool {
	return s.forVisitors && (replayName == replay.LastGame || strings.HasPrefix(replayName, replay.SavedPrefix))
}

// visitorMayMake lists what a kiosk writes. Any other change is refused.
func visitorMayMake(c change) bool {
	switch c := c.(type) {
	case *scoresChange, *bestSolveChange, task:
		return true
	case *replayChange:
		return c.record
	}
	return false
}
