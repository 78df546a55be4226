package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// KeepReplay saves a replay where the game never replaces it. It waits for the write, because the player is waiting
// to be told where the file is. A write that fails is tried again like any other.
func (s *Store) KeepReplay(name string, r *replay.Replay) (path string, err error) {
	data, err := r.Format()
	if err != nil {
		return "", err
	}
	path = join(s.dirs.Kept(), name+replaySuffix)
	s.queue.add(path, &keptReplayChange{path: path, data: data}, nil)
	s.queue.eachFailed(func(failed *job) {
		if failed.key == path {
			err = failed.err
		}
	})
	return path, err
}

type keptReplayChange struct {
	path string
	data []byte
}

func (c *keptReplayChange) write(s *Store) error {
	return locked(s.dirs.Kept(), func() error {
		return s.revise(c.path, replay.FileLimit, func([]byte) ([]byte, bool, error) { return c.data, false, nil })
	})
}

func (*keptReplayChange) merge(change) bool { return false }

// ListKeptReplays reads the replays that the player has kept, off the loop. DeliverResults passes them to the callback,
// the newest game first.
func (s *Store) ListKeptReplays(then func([]effect.KeptReplay)) {
	var list []effect.KeptReplay
	read := task(func() { list = readKeptReplays(s.dirs.Kept()) })
	s.queue.add("list of kept replays", read, func(error) { then(list) })
}

func readKeptReplays(dir string) (list []effect.KeptReplay) {
	files, _ := os.ReadDir(dir) // there is no folder before the first replay
	for _, file := range files {
		isReplay := strings.EqualFold(filepath.Ext(file.Name()), replaySuffix)
		if isReplay && !file.IsDir() && !strings.HasPrefix(file.Name(), ".") {
			list = append(list, describeReplay(filepath.Join(dir, file.Name())))
		}
	}
	slices.SortStableFunc(list, func(a, b effect.KeptReplay) int { return b.Setup.Started.Compare(a.Setup.Started) })
	return list
}

func describeReplay(path string) effect.KeptReplay {
	kept := effect.KeptReplay{Path: path, Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))}
	var r *replay.Replay
	data, err := textfile.Read(path, replay.FileLimit)
	if err == nil {
		r, err = replay.Skim(data)
	}
	if err != nil {
		kept.Err = err
		return kept
	}
	kept.Setup = r.Setup
	kept.Steps = r.Steps
	kept.Scores = r.Scores
	return kept
}

// DeleteKeptReplay deletes one of the replays that the player has kept.
func (s *Store) DeleteKeptReplay(path string) error {
	return s.queue.discard(path, func() error { return deleteIn(s.dirs.Kept(), path) })
}
