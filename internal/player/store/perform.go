package store

import "snake/internal/player/effect"

// Perform carries out an effect that concerns files, and ignores any other.
func (s *Store) Perform(e effect.Effect) {
	switch e := e.(type) {
	case effect.SaveSettings:
		s.ChangeSettings(e.Change)
	case effect.SaveScore:
		s.PutScore(e.Entry)
	case effect.SaveProgress:
		s.PutProgress(e.Cleared)
	case effect.SaveReplay:
		s.PutReplay(e.Name, e.Replay, e.Record)
	case effect.SaveUnfinished:
		s.PutUnfinished(e.Game, e.Replaces)
	case effect.DropUnfinished:
		s.DropUnfinished(e.Game)
	case effect.KeepReplay:
		e.Then(s.KeepReplay(e.Name, e.Replay))
	case effect.ListMazes:
		e.Then(s.dirs.Mazes(), s.Mazes())
	case effect.ReadMaze:
		e.Then(s.Maze(e.Path))
	case effect.SaveMaze:
		s.PutMaze(e.Path, e.Text, e.Over)
	case effect.OpenFile:
		e.Then(ReplayOrMaze(e.Path))
	case effect.LoadReplay:
		if r, err := s.Replay(e.Name); err != nil {
			s.notify(err.Error())
		} else {
			e.Then(r)
		}
	}
}
