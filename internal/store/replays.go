package store

import (
	"os"
	"strings"
	"time"

	"snake/internal/replay"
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

// PutReplay saves a replay under a name. With onlyIfBetter it leaves one that
// scored higher, such as another open game's record.
func (s *Store) PutReplay(name string, r *replay.Replay, onlyIfBetter bool) {
	s.later(s.dirs.Replays(), func() error {
		return s.revise(s.dirs.replay(name), replay.FileLimit, func(old []byte) ([]byte, bool, error) {
			saved, unusable := replay.Parse(old)
			if onlyIfBetter && unusable == nil && !saved.Started.Equal(r.Started) && saved.Scores[0] >= r.Scores[0] {
				return old, true, nil
			}
			next, err := replay.Format(r)
			return next, unusable == nil, err
		})
	})
}

// DropReplay deletes a saved replay if it is still of the game that began at that time.
func (s *Store) DropReplay(name string, started time.Time) {
	s.later(s.dirs.Replays(), func() error {
		path := s.dirs.replay(name)
		if saved, _ := replay.Load(path); saved != nil && saved.Started.Equal(started) {
			return os.Remove(path)
		}
		return nil
	})
}
