package store

import (
	"fmt"
	"os"

	"snake/internal/player/scores"
	"snake/internal/text/textfile"
)

// smallScoresFile is the most bytes that are rewritten for one apple of a record run. While scores.json is larger,
// new scores go to scores-recent.json. When that file outgrows this size too, it is merged into scores.json.
const smallScoresFile = 16 << 10

// Scores reads the scores. A file that cannot be used counts as empty.
func (s *Store) Scores() scores.Scores {
	// The recent scores are read first, so that none is missed if another window moves them meanwhile.
	recent, _ := s.loadScores(s.dirs.RecentScores())
	all, usable := s.loadScores(s.dirs.Scores())
	s.scoresUnusable.Store(!usable)
	all.Merge(recent)
	return all
}

func (s *Store) loadScores(path string) (loaded scores.Scores, usable bool) {
	usable = s.load(path, scores.FileLimit, func(data []byte) (err error) {
		loaded, err = scores.Parse(data)
		return err
	})
	return loaded, usable
}

// PutScores merges new results into the saved scores.
func (s *Store) PutScores(results scores.Scores) {
	if err := results.Validate(); err != nil {
		s.warnOnce(fmt.Errorf("%s would become damaged (%w)", s.dirs.Scores(), err))
		return
	}
	added := &scoresChange{}
	added.results.Merge(results)
	s.queue.add(s.dirs.Scores(), added, nil)
}

type scoresChange struct{ results scores.Scores }

func (c *scoresChange) write(s *Store) error {
	return locked(s.dirs.Data, func() error {
		path := s.dirs.Scores()
		if !isLarge(path) || readOnly(path) || s.scoresUnusable.Load() {
			return s.mergeIntoScores(c.results)
		}
		if err := s.mergeIntoFile(s.dirs.RecentScores(), c.results); err != nil {
			return err
		}
		if isLarge(s.dirs.RecentScores()) && !s.mergeFailed.Load() {
			// The scores are safe where they are, so a failure is not reported. The next start tries again.
			s.mergeFailed.Store(s.mergeIntoScores(scores.Scores{}) != nil)
		}
		return nil
	})
}

func (c *scoresChange) merge(next change) bool {
	later, isScores := next.(*scoresChange)
	if isScores {
		c.results.Merge(later.results)
	}
	return isScores
}

// mergeIntoScores adds results and the recent scores to scores.json, and then deletes the recent file.
// A kill between the two leaves some scores in both files, which does no harm.
func (s *Store) mergeIntoScores(results scores.Scores) error {
	data, _ := textfile.Read(s.dirs.RecentScores(), scores.FileLimit)
	recent, unusable := scores.Parse(data)
	recent.Merge(results)
	if err := s.mergeIntoFile(s.dirs.Scores(), recent); err != nil {
		return err
	}
	s.scoresUnusable.Store(false)
	if unusable == nil {
		_ = os.Remove(s.dirs.RecentScores()) // the file does no harm if it stays
	}
	return nil
}

func (s *Store) mergeIntoFile(path string, results scores.Scores) error {
	return s.revise(path, scores.FileLimit, func(old []byte) ([]byte, bool, error) {
		saved, unusable := scores.Parse(old)
		saved.Merge(results)
		next, err := scores.Format(saved)
		return next, unusable == nil, err
	})
}

func isLarge(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > smallScoresFile
}
