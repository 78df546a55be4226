package store

import (
	"bytes"
	"os"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// Replays names those that are saved, without reading them.
func (s *Store) Replays() (names []string) {
	files, _ := os.ReadDir(s.dirs.Replays()) // there is no folder before the first
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), replaySuffix); ok {
			names = append(names, name)
		}
	}
	return names
}

// Replay reads a saved replay, once any writing has been done.
func (s *Store) Replay(name string) (*replay.Replay, error) {
	s.Flush()
	return replay.Load(s.dirs.replay(name))
}

// ModeOf is the mode of a saved replay, or "" if there is none to tell.
func (s *Store) ModeOf(name string) match.Mode {
	data, _ := textfile.Read(s.dirs.replay(name), replay.FileLimit)
	return replay.ModeOf(data)
}

// PutReplay saves a replay under a name. As a record, it leaves a better one in place.
func (s *Store) PutReplay(name string, r *replay.Replay, record bool) {
	s.later(s.dirs.Replays(), func() error { return s.reviseReplay(name, r, record) })
}

func (s *Store) reviseReplay(name string, r *replay.Replay, record bool) error {
	return s.revise(s.dirs.replay(name), replay.FileLimit, func(old []byte) ([]byte, bool, error) {
		saved, unusable := replay.Skim(old)
		if record && unusable == nil && !outdoes(r, saved) {
			return old, true, nil
		}
		next, err := replay.Format(r)
		if err == nil {
			_, err = replay.Skim(next)
		}
		return next, unusable == nil, err
	})
}

// outdoes reports whether r scored more than a record, or is more of the same game.
// A continued game can be behind its own record, if it was killed after setting that.
func outdoes(r, record *replay.Replay) bool {
	if r.Scores[0] != record.Scores[0] {
		return r.Scores[0] > record.Scores[0]
	}
	return r.Started.Equal(record.Started)
}

// KeepReplay saves a replay where the game never replaces it. It writes at
// once, because the player is waiting to be told where.
func (s *Store) KeepReplay(name string, r *replay.Replay) (path string, err error) {
	path = join(s.dirs.Kept(), name+replaySuffix)
	return path, locked(s.dirs.Kept(), func() error {
		return s.revise(path, replay.FileLimit, func(old []byte) ([]byte, bool, error) {
			next, err := replay.Format(r)
			return next, bytes.Equal(old, next), err
		})
	})
}
