package store

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// Unfinished reads the games that can be continued, the last one saved first.
func (s *Store) Unfinished() (games []replay.Saved) {
	savedAt := map[string]time.Time{}
	for _, name := range s.Replays() {
		if !strings.HasPrefix(name, replay.Unfinished) {
			continue
		}
		path := s.dirs.replay(name)
		r, err := replay.Load(path)
		if err != nil {
			s.setAside(path, err)
			continue
		}
		if info, err := os.Stat(path); err == nil {
			savedAt[name] = info.ModTime()
		}
		games = append(games, replay.Saved{Name: name, Replay: r})
	}
	slices.SortStableFunc(games, func(a, b replay.Saved) int { return savedAt[b.Name].Compare(savedAt[a.Name]) })
	return games
}

// setAside renames a damaged game, so that it is announced only once. One that
// is merely out of reach, or too new, stays for a run that can read it.
func (s *Store) setAside(path string, fault error) {
	if absent(fault) { // another open game has just finished it
		return
	}
	message := fault.Error()
	if _, err := textfile.Read(path, replay.FileLimit); err == nil && !errors.Is(fault, textfile.ErrNewer) {
		kept := unusedName(path + ".kept")
		if os.Rename(path, kept) == nil {
			message += "; it is kept as " + kept
		}
	}
	s.notify(message)
}

// PutUnfinished saves a game. Only once that has worked does it delete those it replaces.
func (s *Store) PutUnfinished(game replay.Saved, replaces []replay.Saved) {
	s.later(s.dirs.Replays(), func() error {
		if err := s.reviseReplay(game.Name, game.Replay, false); err != nil {
			return err
		}
		var failures error
		for _, old := range replaces {
			failures = errors.Join(failures, s.remove(old))
		}
		return failures
	})
}

// DropUnfinished deletes a saved game.
func (s *Store) DropUnfinished(game replay.Saved) {
	s.later(s.dirs.Replays(), func() error { return s.remove(game) })
}

// remove spares a file that another open game has played on since it was read.
func (s *Store) remove(game replay.Saved) error {
	path := s.dirs.replay(game.Name)
	if readOnly(path) {
		return fmt.Errorf("%s is read-only", path)
	}
	data, _ := textfile.Read(path, replay.FileLimit)
	if saved, _ := replay.Skim(data); saved != nil && saved.Started.Equal(game.Started) && saved.Steps <= game.Steps {
		return os.Remove(path)
	}
	return nil
}
