package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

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

// savedGamesKey puts the saves of all games in one order. Otherwise a save that is tried again could bring back
// a game that another has replaced since.
const savedGamesKey = "saved games"

// PutSavedGame saves a game. Only once that has worked does it delete the games that it replaces.
func (s *Store) PutSavedGame(game replay.SavedGame, replaces []replay.SavedGame) {
	s.submit(savedGamesKey, &savedGameChange{game: game, replaces: replaces}, nil)
}

// DeleteSavedGame deletes a saved game, once the scores, replays and saved games that came before are on disk.
// So a game that ends on a full disk leaves either its result or its moves.
func (s *Store) DeleteSavedGame(game replay.SavedGame) {
	s.submit(s.dirs.savedGame(game), savedGameDeletion{game}, nil)
}

type savedGameChange struct {
	game     replay.SavedGame
	replaces []replay.SavedGame
}

func (c *savedGameChange) write(s *Store) error {
	path := s.dirs.savedGame(c.game)
	return lockedBeside(path, func() error {
		if err := s.revise(path, replay.FileLimit, c.revise); err != nil {
			return err
		}
		// The file's date orders the games. If it cannot be set, the time of writing is nearly as good.
		_ = os.Chtimes(path, time.Time{}, c.game.Played)
		for _, game := range c.replaces {
			s.removeSavedGame(game)
		}
		return nil
	})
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
	c.replaces = slices.Concat(c.replaces, later.replaces)
	return true
}

type savedGameDeletion struct{ game replay.SavedGame }

func (c savedGameDeletion) write(s *Store) error {
	return lockedBeside(s.dirs.savedGame(c.game), func() error {
		s.removeSavedGame(c.game)
		return nil
	})
}

func (savedGameDeletion) merge(change) bool { return false }

// removeSavedGame spares a file that another window has played on since it was read. A failure loses nothing,
// so it is only reported.
func (s *Store) removeSavedGame(saved replay.SavedGame) {
	path := s.dirs.savedGame(saved)
	if !holds(path, saved.Game) {
		return
	}
	if err := deleteIn(filepath.Dir(path), path); err != nil {
		s.warnOnce(err)
	}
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
