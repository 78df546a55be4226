package store

import (
	"errors"
	"strings"

	"snake/internal/player/effect"
	"snake/internal/player/replay"
)

var errVisitor = errors.New("a visitor cannot change this")

// OpenForVisitors makes the store of a kiosk. It writes the scores and the replays of records, and nothing else.
// It does not show the owner's saved games or last game.
func OpenForVisitors(dirs Dirs, notify func(message string)) *Store {
	s := Open(dirs, notify)
	s.forVisitors = true
	return s
}

func (s *Store) hiddenFromVisitors(replayName string) bool {
	return s.forVisitors && (replayName == effect.LastGame || strings.HasPrefix(replayName, replay.SavedPrefix))
}

// performForVisitor lists what a visitor may do. Any other effect changes no file.
func (s *Store) performForVisitor(e effect.Effect) {
	switch e := e.(type) {
	case effect.SaveScores, effect.FinishSaving, effect.OpenFile, effect.LoadReplay, effect.ListKeptReplays,
		effect.ListMazes, effect.ReadMaze, effect.ReserveMazePath, effect.SaveBestSolve, effect.LoadBestSolve:
		s.perform(e)
	case effect.SaveReplay:
		if e.Name == effect.LastGame {
			s.visitorLastGame = e.Replay
		} else if e.Record {
			s.perform(e)
		}
	case effect.KeepReplay:
		e.Then("", errVisitor)
	case effect.DeleteKeptReplay:
		e.Then(errVisitor)
	case effect.DeleteMaze:
		e.Then(errVisitor)
	case effect.SaveMaze:
		if e.Then != nil {
			e.Then(errVisitor)
		}
	case effect.KeepMazeCopy:
		if e.Then != nil {
			e.Then("", errVisitor)
		}
	}
}
