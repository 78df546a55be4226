package store

import (
	"fmt"
	"os"
	"strings"

	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

// A file in the folder of puzzles is named by one of these, and the puzzle's ID.
const (
	unfinishedPuzzlePrefix = "unfinished-"
	bestSolvePrefix        = "record-"
)

func (d Dirs) puzzleGame(prefix string, p *puzzle.Puzzle) string {
	return join(d.Puzzles(), prefix+p.ID()+replaySuffix)
}

// UnfinishedPuzzles reads the puzzles that can be continued.
func (s *Store) UnfinishedPuzzles() (games []replay.PuzzleGame) {
	files, _ := os.ReadDir(s.dirs.Puzzles()) // there is no folder before the first move
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), unfinishedPuzzlePrefix) || !strings.HasSuffix(file.Name(), replaySuffix) {
			continue
		}
		path := join(s.dirs.Puzzles(), file.Name())
		game, err := replay.LoadPuzzle(path)
		if err != nil {
			s.setAside(path, err)
		} else if game.IsUnfinished() {
			games = append(games, game)
		}
	}
	return games
}

// PutUnfinishedPuzzle saves a puzzle to be continued, or deletes its file if the game has nothing to keep.
func (s *Store) PutUnfinishedPuzzle(game replay.PuzzleGame) {
	path := s.dirs.puzzleGame(unfinishedPuzzlePrefix, game.Puzzle())
	s.queue.add(path, &unfinishedPuzzleChange{path: path, game: game}, nil)
}

// PutBestSolve saves the replay of a solved puzzle. It leaves a better one in place.
func (s *Store) PutBestSolve(game replay.PuzzleGame) {
	path := s.dirs.puzzleGame(bestSolvePrefix, game.Puzzle())
	s.queue.add(path, &bestSolveChange{path: path, game: game}, nil)
}

// BestSolve reads the replay of a puzzle's best solve. If a newer one could not be written yet, it returns that one.
func (s *Store) BestSolve(p *puzzle.Puzzle) (replay.PuzzleGame, error) {
	path := s.dirs.puzzleGame(bestSolvePrefix, p)
	var unsaved *bestSolveChange
	s.queue.eachFailed(func(failed *job) {
		save, isSolve := failed.change.(*bestSolveChange)
		if isSolve && save.game.Puzzle().ID() == p.ID() {
			unsaved = save
		}
	})
	if unsaved != nil {
		return unsaved.game, nil
	}
	return replay.LoadPuzzle(path)
}

type unfinishedPuzzleChange struct {
	path string
	game replay.PuzzleGame
}

func (c *unfinishedPuzzleChange) write(s *Store) error {
	return locked(s.dirs.Puzzles(), func() error {
		if !c.game.IsUnfinished() {
			return removePuzzleGame(c.path)
		}
		return s.revise(c.path, replay.FileLimit, func(old []byte) ([]byte, bool, error) {
			_, unusable := replay.ParsePuzzle(old)
			next, err := formatReadably(c.game)
			return next, unusable == nil, err
		})
	})
}

// merge keeps only the latest state of a puzzle, so quick moves on a slow disk share one write.
func (c *unfinishedPuzzleChange) merge(next change) bool {
	later, isPuzzle := next.(*unfinishedPuzzleChange)
	if !isPuzzle || later.game.Puzzle().ID() != c.game.Puzzle().ID() {
		return false
	}
	c.game = later.game
	return true
}

// removePuzzleGame spares a file that this game cannot read, because a newer Snake may have written it.
func removePuzzleGame(path string) error {
	_, err := replay.LoadPuzzle(path)
	readable := err == nil
	switch {
	case !readable:
		return nil
	case readOnly(path):
		return fmt.Errorf("%s is %w", path, errReadOnly)
	}
	return os.Remove(path)
}

type bestSolveChange struct {
	path string
	game replay.PuzzleGame
}

func (c *bestSolveChange) write(s *Store) error {
	return locked(s.dirs.Puzzles(), func() error {
		return s.revise(c.path, replay.FileLimit, func(old []byte) ([]byte, bool, error) {
			saved, unusable := replay.ParsePuzzle(old)
			if unusable == nil && saved.State().Won() && !c.game.Solve().Beats(saved.Solve()) {
				return old, true, nil
			}
			next, err := formatReadably(c.game)
			return next, unusable == nil, err
		})
	})
}

func (*bestSolveChange) merge(change) bool { return false }

// formatReadably fails for a game that could not be read back.
func formatReadably(game replay.PuzzleGame) ([]byte, error) {
	data, err := replay.FormatPuzzle(game)
	if err == nil {
		_, err = replay.ParsePuzzle(data)
	}
	return data, err
}
