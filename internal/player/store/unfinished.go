package store

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// Unfinished reads the games that can be continued, the last one saved first.
func (s *Store) Unfinished() (games []replay.Saved) {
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
		game := replay.Saved{Name: name, Replay: r}
		info, err := os.Stat(path)
		if err == nil {
			game.Played = info.ModTime()
		}
		games = append(games, game)
	}
	slices.SortStableFunc(games, func(a, b replay.Saved) int { return b.Played.Compare(a.Played) })
	return games
}

// setAside renames a damaged game, so that it is announced only once. A game that is only out of reach, or too
// new, stays for a run that can read it.
func (s *Store) setAside(path string, fault error) {
	if absent(fault) { // another window has just finished the game
		return
	}
	message := fault.Error()
	_, readErr := textfile.Read(path, replay.FileLimit)
	if readErr == nil && !errors.Is(fault, textfile.ErrNewer) {
		kept := unusedPath(path+".kept", "")
		if os.Rename(path, kept) == nil {
			message += "; it is kept as " + kept
		}
	}
	s.notify(message)
}

// unfinishedKey puts the changes to all unfinished games in one order. Otherwise a save that is tried again could
// bring back a game that has been finished since.
const unfinishedKey = "unfinished games"

// PutUnfinished saves a game. Only once that has worked does it delete the games that it replaces.
func (s *Store) PutUnfinished(game replay.Saved, replaces []replay.Saved) {
	s.queue.add(unfinishedKey, &unfinishedChange{save: game, remove: replaces}, nil)
}

// DropUnfinished deletes a saved game.
func (s *Store) DropUnfinished(game replay.Saved) {
	s.queue.add(unfinishedKey, &unfinishedChange{remove: []replay.Saved{game}}, nil)
}

type unfinishedChange struct {
	save   replay.Saved // empty if there is only something to remove
	remove []replay.Saved
}

func (c *unfinishedChange) write(s *Store) error {
	return locked(s.dirs.Replays(), func() error {
		if c.save.Replay != nil {
			if err := s.reviseReplay(c.save.Name, c.save.Replay, false); err != nil {
				return err
			}
		}
		for _, game := range c.remove {
			if err := s.removeUnfinished(game); err != nil {
				s.warnOnce(err) // nothing is lost, so this must not hold back the games that come after
			}
		}
		return nil
	})
}

// merge takes in a later state of the same game, or its end.
func (c *unfinishedChange) merge(next change) bool {
	later, isUnfinished := next.(*unfinishedChange)
	if !isUnfinished || c.save.Replay == nil {
		return false
	}
	savesAgain := later.save.Name == c.save.Name
	ends := later.save.Replay == nil && slices.Contains(later.remove, c.save)
	if !savesAgain && !ends {
		return false
	}
	c.save = later.save
	c.remove = slices.Concat(c.remove, later.remove)
	return true
}

// removeUnfinished spares a file that another window has played on since it was read.
func (s *Store) removeUnfinished(game replay.Saved) error {
	path := s.dirs.replay(game.Name)
	if readOnly(path) {
		return fmt.Errorf("%s is %w", path, errReadOnly)
	}
	data, _ := textfile.Read(path, replay.FileLimit)
	saved, _ := replay.Skim(data)
	if saved != nil && saved.Started.Equal(game.Started) && saved.Steps <= game.Steps {
		return os.Remove(path)
	}
	return nil
}
