package store

import "snake/internal/player/effect"

// Perform carries out an effect that concerns files, and ignores any other.
func (s *Store) Perform(e effect.Effect) {
	if s.forVisitors {
		s.performForVisitor(e)
	} else {
		s.perform(e)
	}
}

func (s *Store) perform(e effect.Effect) {
	switch e := e.(type) {
	case effect.SaveSettings:
		s.ChangeSettings(e.Change)
	case effect.SaveScores:
		s.PutScores(e.New)
	case effect.OpenFile:
		e.Then(ReadGameFile(e.Path))
	case effect.FinishSaving:
		e.Then(s.FinishSaving())

	case effect.SaveReplay:
		s.PutReplay(e.Name, e.Replay, e.Record)
	case effect.LoadReplay:
		s.loadReplay(e)
	case effect.PutSavedGame:
		s.PutSavedGame(e.Game, e.Replaces)
	case effect.DeleteSavedGame:
		s.DeleteSavedGame(e.Game)
	case effect.FindLevel:
		e.Then(s.hasLevel(e.Slot))
	case effect.KeepReplay:
		e.Then(s.KeepReplay(e.Name, e.Replay))
	case effect.ListKeptReplays:
		s.ListKeptReplays(e.Then)
	case effect.DeleteKeptReplay:
		e.Then(s.DeleteKeptReplay(e.Path))

	case effect.SaveBestSolve:
		s.PutBestSolve(e.Game)
	case effect.LoadBestSolve:
		e.Then(s.BestSolve(e.Puzzle))

	case effect.ListMazes:
		e.Then(s.dirs.Mazes(), s.Mazes())
	case effect.ReadMaze:
		e.Then(s.Maze(e.Path))
	case effect.ReserveMazePath:
		e.Then(s.ReserveMazePath(e.Stem))
	case effect.SaveMaze:
		s.PutMaze(e.Path, e.Text, e.Over, e.Then)
	case effect.KeepMazeCopy:
		s.KeepMazeCopy(e.Path, e.Text, e.Then)
	case effect.DeleteMaze:
		e.Then(s.DeleteMaze(e.Path))
	}
}

func (s *Store) loadReplay(e effect.LoadReplay) {
	r, err := s.Replay(e.Name)
	if err != nil {
		s.notify(err.Error())
		return
	}
	e.Then(r)
}
