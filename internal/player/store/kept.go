package store

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snake/internal/job"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// KeptReplay describes one of the replays that the player has kept. ReadGameFile reads the game itself.
type KeptReplay struct {
	Path   string
	Name   string      // the file's, without its suffix
	Err    error       // why the file cannot be read; the fields below are then empty
	Game   replay.Game // a match is not played through, so it is only good for describing
	Played time.Time
}

// KeepReplay saves a replay where the game never replaces it, and tells done where. A write that fails is tried
// again like any other.
func (s *Store) KeepReplay(name string, r replay.Game, done func(path string, err error)) {
	path := join(s.dirs.Kept(), name+replaySuffix)
	s.submitAndAnswer(path, &keptReplayChange{path: path, replay: r}, func(err error) { done(path, err) })
}

type keptReplayChange struct {
	path   string
	replay replay.Game
}

func (c *keptReplayChange) write(s *Store) error {
	return locked(s.dirs.Kept(), func() error {
		return s.revise(c.path, replay.FileLimit, func([]byte) ([]byte, bool, error) {
			data, err := c.replay.Format()
			return data, false, err
		})
	})
}

func (*keptReplayChange) merge(change) bool { return false }

// ListKeptReplays reads the replays that the player has kept, and gives them to done, the newest game first.
func (s *Store) ListKeptReplays(done func([]KeptReplay)) *job.Job {
	return job.Start(s.jobs, func(context.Context) []KeptReplay { return readKeptReplays(s.dirs.Kept()) }, done)
}

func readKeptReplays(dir string) (list []KeptReplay) {
	files, _ := os.ReadDir(dir) // there is no folder before the first replay
	for _, file := range files {
		isReplay := strings.EqualFold(filepath.Ext(file.Name()), replaySuffix)
		if isReplay && !file.IsDir() && !strings.HasPrefix(file.Name(), ".") {
			list = append(list, describeReplay(filepath.Join(dir, file.Name())))
		}
	}
	slices.SortStableFunc(list, func(a, b KeptReplay) int { return b.Played.Compare(a.Played) })
	return list
}

func describeReplay(path string) KeptReplay {
	kept := KeptReplay{Path: path, Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))}
	data, err := textfile.Read(path, replay.FileLimit)
	if err == nil {
		kept.Game, err = replay.SkimGame(data)
	}
	if err != nil {
		return KeptReplay{Path: path, Name: kept.Name, Err: err}
	}
	switch game := kept.Game.(type) {
	case *replay.Replay:
		kept.Played = game.Started
	case replay.PuzzleGame:
		kept.Played = game.Played
	}
	return kept
}

// DeleteKeptReplay deletes one of the replays that the player has kept.
func (s *Store) DeleteKeptReplay(path string, done func(error)) {
	s.submitAndAnswer(path, fileDeletion{s.dirs.Kept(), path}, done)
}
