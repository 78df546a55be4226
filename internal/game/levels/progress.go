package levels

import (
	"cmp"
	"slices"

	"snake/internal/modes/trial"
)

// IsOpen reports whether a level can be played.
func (s *Set[T]) IsOpen(level *Level[T]) bool { return s.IsDone(level) || s.Lacks(level) <= 0 }

func (s *Set[T]) isToDo(level *Level[T]) bool { return !s.IsDone(level) && s.IsOpen(level) }

// CountDone counts those of some levels that the player has finished.
func (s *Set[T]) CountDone(levels []*Level[T]) int { return count(levels, s.IsDone) }

// CountMedals counts the levels whose best has earned exactly the given medal.
func (s *Set[T]) CountMedals(medal trial.Medal) int {
	return count(s.Levels(), func(level *Level[T]) bool { return s.Medal(level) == medal })
}

func count[T any](levels []*Level[T], test func(*Level[T]) bool) (passed int) {
	for _, level := range levels {
		if test(level) {
			passed++
		}
	}
	return passed
}

func all[T any](levels []*Level[T], test func(*Level[T]) bool) bool {
	return count(levels, test) == len(levels)
}

// Progress returns text such as "12 of 40".
func (s *Set[T]) Progress() string {
	levels := s.Levels()
	return s.texts.F("%d of %d", s.CountDone(levels), len(levels))
}

// UpNext is the level that the player was last in, or the one that follows it if they finished it.
// Before any has been begun, it is the first that is still to do.
func (s *Set[T]) UpNext() *Level[T] {
	levels := s.Levels()
	switch {
	case s.upNext != nil:
		return s.upNext
	case s.InOrder:
		return levels[0]
	}
	if level, found := firstOf(levels, s.isToDo); found {
		return level
	}
	return s.weakest(levels)
}

// weakest is the first level with the poorest medal, or the last level if all have the same.
func (s *Set[T]) weakest(levels []*Level[T]) *Level[T] {
	level := slices.MinFunc(levels, func(a, b *Level[T]) int { return cmp.Compare(s.Medal(a), s.Medal(b)) })
	if s.CountMedals(s.Medal(level)) == len(levels) {
		return levels[len(levels)-1]
	}
	return level
}

// After is the next level that is still to do, going round to any that was left out. Once all are done, it is the
// next in order, and so the last level has none.
func (s *Set[T]) After(level *Level[T]) (next *Level[T], found bool) {
	levels := s.Levels()
	later := levels[level.Number:]
	if next, found := firstOf(later, s.IsOpen); found && s.InOrder {
		return next, true
	}
	if next, found := firstOf(slices.Concat(later, levels[:level.Number-1]), s.isToDo); found {
		return next, true
	}
	return firstOf(later, s.IsOpen)
}

// Begin notes that the player has gone into the level with an ID. It ignores a level from outside the set.
func (s *Set[T]) Begin(id string) {
	if level, found := s.WithID(id); found {
		s.upNext = level
	}
}

// HasPlace reports whether the player has gone into any level since the program started.
func (s *Set[T]) HasPlace() bool { return s.upNext != nil }

// ForgetPlace lets the next visitor of a kiosk start from the beginning.
func (s *Set[T]) ForgetPlace() { s.upNext = nil }

// News is what finishing a level has changed.
type News struct {
	OpenedGroup    string // the name of the group that has opened, if any
	CompletedGroup bool
	CompletedAll   bool
}

// Finish calls save, which enters the result of the level with an ID, and tells what that has changed in the set.
func (s *Set[T]) Finish(id string, save func()) (news News) {
	level, found := s.WithID(id)
	if !found {
		save()
		return news
	}
	wasDone := s.IsDone(level)
	shut := slices.DeleteFunc(slices.Clone(s.Groups()), s.groupIsOpen)
	save()

	if next, found := s.After(level); found {
		s.upNext = next
	}
	if index := slices.IndexFunc(shut, s.groupIsOpen); index >= 0 {
		news.OpenedGroup = shut[index].Name
	}
	news.CompletedGroup = !wasDone && all(level.Group.Levels, s.IsDone)
	news.CompletedAll = !wasDone && all(s.Levels(), s.IsDone)
	return news
}

func (s *Set[T]) groupIsOpen(group *Group[T]) bool { return all(group.Levels, s.IsOpen) }
