package store

import (
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

func (d Dirs) bestSolve(p *puzzle.Puzzle) string {
	return join(d.Puzzles(), "record-"+p.ID()+replaySuffix)
}

// PutBestSolve saves the replay of a solved puzzle. It leaves a better one in place.
func (s *Store) PutBestSolve(game replay.PuzzleGame) {
	path := s.dirs.bestSolve(game.Puzzle())
	s.submit(path, &bestSolveChange{path: path, game: game}, nil)
}

// BestSolve reads the replay of a puzzle's best solve. If a newer one is not on disk yet, it returns that one.
func (s *Store) BestSolve(p *puzzle.Puzzle) (replay.PuzzleGame, error) {
	path := s.dirs.bestSolve(p)
	var unsaved *bestSolveChange
	s.queue.eachPending(func(pending change) {
		save, isSolve := pending.(*bestSolveChange)
		if isSolve && save.game.Puzzle().ID() == p.ID() {
			unsaved = save
		}
	})
	if unsaved != nil {
		return unsaved.game, nil
	}
	return replay.LoadPuzzle(path)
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
	data, err := game.Format()
	if err == nil {
		_, err = replay.ParsePuzzle(data)
	}
	return data, err
}
