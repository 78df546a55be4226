package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

func (d Dirs) savedGame(saved replay.SavedGame) string {
	if _, isPuzzle := saved.Game.(replay.PuzzleGame); isPuzzle {
		return join(d.Puzzles(), saved.Name+replaySuffix)
	}
	return d.replay(saved.Name)
}

// SavedGames reads the games of every kind that can be continued. The one that was played last comes first.
func (s *Store) SavedGames() (games []replay.SavedGame) {
	if s.forVisitors {
		return nil
	}
	for _, path := range slices.Concat(savedGamesIn(s.dirs.Replays()), savedGamesIn(s.dirs.Puzzles())) {
		saved, err := replay.LoadSaved(path)
		if err != nil {
			s.setAside(path, err)
		} else if s.dirs.savedGame(saved) == path {
			games = append(games, saved)
		}
	}
	slices.SortStableFunc(games, func(a, b replay.SavedGame) int { return b.Played.Compare(a.Played) })
	return games
}

func savedGamesIn(dir string) (paths []string) {
	files, _ := os.ReadDir(dir) // there is no folder before its first file
	for _, file := range files {
		if strings.HasPrefix(file.Name(), replay.SavedPrefix) && strings.HasSuffix(file.Name(), replaySuffix) {
			paths = append(paths, filepath.Join(dir, file.Name()))
		}
	}
	return paths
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

// PutSavedGame saves a game over the state that its file should hold, which is nil for a new game. Only once that
// has worked does it delete the games that are displaced.
//
// Any other state in the file is another window's. It becomes a saved game of its own, so both windows keep theirs.
func (s *Store) PutSavedGame(game replay.SavedGame, over replay.Game, displaced []replay.SavedGame) {
	s.submit(s.dirs.savedGame(game), &savedGameChange{game: game, over: over, displaced: displaced}, nil)
}

// DeleteSavedGame deletes a saved game, once the scores, replays and saved games that came before are on disk.
// So a game that ends on a full disk leaves either its result or its moves.
func (s *Store) DeleteSavedGame(game replay.SavedGame) {
	s.submit(s.dirs.savedGame(game), savedGameDeletion{game}, nil)
}

type savedGameChange struct {
	game      replay.SavedGame
	over      replay.Game
	displaced []replay.SavedGame
}

func (c *savedGameChange) write(s *Store) error {
	path := s.dirs.savedGame(c.game)
	return lockedBeside(path, func() error {
		earlier := findState(path, c.over)
		if earlier != path {
			if err := moveOtherGameAside(path); err != nil {
				return err
			}
		}
		if err := s.revise(path, replay.FileLimit, c.revise); err != nil {
			return err
		}
		// The file's date orders the games. If it cannot be set, the time of writing is nearly as good.
		_ = os.Chtimes(path, time.Time{}, c.game.Played)
		if earlier != path {
			s.removeSavedGame(earlier)
		}
		for _, game := range c.displaced {
			s.removeSavedGame(findState(s.dirs.savedGame(game), game.Game))
		}
		return nil
	})
}

// moveOtherGameAside gives a numbered name to the game in a file, if there is one.
func moveOtherGameAside(path string) error {
	_, err := replay.LoadSaved(path)
	isGame := err == nil
	if !isGame || readOnly(path) {
		return nil
	}
	return robustio.Rename(path, unusedPath(strings.TrimSuffix(path, replaySuffix), replaySuffix))
}

func (c *savedGameChange) revise(old []byte) (next []byte, lossless bool, err error) {
	_, unusable := replay.ParseSaved(old)
	next, err = c.game.Game.Format()
	if err == nil {
		_, err = replay.ParseSaved(next)
	}
	return next, unusable == nil, err
}

// merge takes in a later state of the same game, so quick moves on a slow disk share one write.
func (c *savedGameChange) merge(next change) bool {
	later, isSave := next.(*savedGameChange)
	if !isSave || later.game.Name != c.game.Name {
		return false
	}
	c.game = later.game
	c.displaced = slices.Concat(c.displaced, later.displaced)
	return true
}

type savedGameDeletion struct{ game replay.SavedGame }

func (c savedGameDeletion) write(s *Store) error {
	path := s.dirs.savedGame(c.game)
	return lockedBeside(path, func() error {
		s.removeSavedGame(findState(path, c.game.Game))
		return nil
	})
}

func (savedGameDeletion) merge(change) bool { return false }

// removeSavedGame does nothing for an empty path. A failure loses nothing, so it is only reported.
func (s *Store) removeSavedGame(path string) {
	if path == "" {
		return
	}
	if err := deleteIn(filepath.Dir(path), path); err != nil {
		s.warnOnce(err)
	}
}

// findState returns the file that holds a state of a game: the given one, or one to which another window has moved
// that state. It returns "" if there is none, as when another window has played on from there.
func findState(path string, game replay.Game) string {
	if game == nil {
		return ""
	}
	if holds(path, game) {
		return path
	}
	for _, moved := range savedGamesIn(filepath.Dir(path)) {
		if strings.HasPrefix(moved, strings.TrimSuffix(path, replaySuffix)+"-") && holds(moved, game) {
			return moved
		}
	}
	return ""
}

// holds reports whether a file has exactly that state of a game, in any layout.
func holds(path string, game replay.Game) bool {
	data, _ := textfile.Read(path, replay.FileLimit)
	found, err := replay.ParseSaved(data)
	if err != nil {
		return false
	}
	got, _ := found.Format()
	want, _ := game.Format()
	return bytes.Equal(got, want) || bytes.Equal(data, want)
}

// lockedBeside runs write while no other game writes in a file's folder.
func lockedBeside(path string, write func() error) error {
	if path == "" {
		return errNoHome
	}
	return locked(filepath.Dir(path), write)
}
