package store

import (
	"os"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// Replays names the replays that the game has saved by itself, without reading them.
func (s *Store) Replays() (names []string) {
	files, _ := os.ReadDir(s.dirs.Replays()) // there is no folder before the first replay
	for _, file := range files {
		name, isReplay := strings.CutSuffix(file.Name(), replaySuffix)
		if isReplay && !s.hiddenFromVisitors(name) {
			names = append(names, name)
		}
	}
	return names
}

// Replay reads the replay with a name. If a newer one is not on disk yet, it returns that one.
func (s *Store) Replay(name string) (replay.Game, error) {
	if name == replay.LastGame && s.visitorLastGame != nil {
		return s.visitorLastGame, nil
	}
	var unsaved replay.Game
	s.queue.eachPending(func(pending change) {
		save, isReplay := pending.(*replayChange)
		if isReplay && save.name == name {
			unsaved = save.replay
		}
	})
	path := s.dirs.replay(name)
	switch {
	case unsaved != nil:
		return unsaved, nil
	case replay.IsPuzzleFile(path):
		return replay.LoadPuzzle(path)
	}
	return replay.Load(path)
}

// ModeOf returns the mode of the replay with a name, or "" if it cannot tell.
func (s *Store) ModeOf(name string) match.Mode {
	if s.hiddenFromVisitors(name) {
		return ""
	}
	data, _ := textfile.Read(s.dirs.replay(name), replay.FileLimit)
	return replay.ModeOf(data)
}

// PutReplay saves a replay under a name. As a record, which only a match can be, it leaves a better game in place.
func (s *Store) PutReplay(name string, r replay.Game, record bool) {
	if s.forVisitors && name == replay.LastGame {
		s.visitorLastGame = r
	}
	s.submit(s.dirs.replay(name), &replayChange{name: name, replay: r, record: record}, nil)
}

type replayChange struct {
	name   string
	replay replay.Game
	record bool
}

func (c *replayChange) write(s *Store) error {
	return locked(s.dirs.Replays(), func() error { return s.reviseReplay(c.name, c.replay, c.record) })
}

func (c *replayChange) merge(next change) bool {
	later, isReplay := next.(*replayChange)
	if !isReplay || later.name != c.name || later.record != c.record {
		return false
	}
	if !c.record || beatsRecord(later.replay, c.replay) {
		c.replay = later.replay
	}
	return true
}

func (s *Store) reviseReplay(name string, r replay.Game, record bool) error {
	return s.revise(s.dirs.replay(name), replay.FileLimit, func(old []byte) ([]byte, bool, error) {
		saved, unusable := replay.SkimGame(old)
		if record && unusable == nil && !beatsRecord(r, saved) {
			return old, true, nil
		}
		next, err := r.Format()
		if err == nil {
			_, err = replay.SkimGame(next)
		}
		return next, unusable == nil, err
	})
}

// beatsRecord reports whether r scored more than a record, or is more of the same game.
// A continued game can be behind its own record, if it was killed after setting that.
func beatsRecord(game, held replay.Game) bool {
	r, isMatch := game.(*replay.Replay)
	record, holdsMatch := held.(*replay.Replay)
	if !isMatch || !holdsMatch {
		return isMatch
	}
	if r.TotalScore() != record.TotalScore() {
		return r.TotalScore() > record.TotalScore()
	}
	return r.Started.Equal(record.Started)
}
