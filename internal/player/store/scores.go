package store

import (
	"fmt"

	"snake/internal/player/scores"
	"snake/internal/text/textfile"
)

const scoresLimit = 16 * textfile.Megabyte

// Scores reads the scores, or gives an empty book.
func (s *Store) Scores() (book scores.Book) {
	s.load(s.dirs.Scores(), scoresLimit, func(data []byte) (err error) {
		book, err = scores.Parse(data)
		return err
	})
	return book
}

// PutScore enters a game in its table.
func (s *Store) PutScore(entry scores.Entry) {
	s.changeScores(func(book *scores.Book) { book.Put(entry) })
}

// PutProgress notes that so many mazes have been cleared.
func (s *Store) PutProgress(cleared int) {
	s.changeScores(func(book *scores.Book) { book.MazesCleared = max(book.MazesCleared, cleared) })
}

func (s *Store) changeScores(change func(*scores.Book)) {
	s.later(s.dirs.Data, func() error { return s.reviseScores(change) })
}

func (s *Store) reviseScores(change func(*scores.Book)) error {
	return s.revise(s.dirs.Scores(), scoresLimit, func(old []byte) ([]byte, bool, error) {
		book, unusable := scores.Parse(old)
		change(&book)
		next, err := scores.Format(book)
		if err != nil {
			return nil, false, err
		}
		if _, err := scores.Parse(next); err != nil {
			return nil, false, fmt.Errorf("%s would become %w", s.dirs.Scores(), err)
		}
		return next, unusable == nil, nil
	})
}
