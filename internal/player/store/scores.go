package store

import (
	"fmt"
	"os"
	"slices"

	"snake/internal/player/scores"
	"snake/internal/text/textfile"
)

// smallScoresFile is the most bytes that are rewritten for one apple of a record run. While scores.json is larger,
// new scores go to scores-recent.json. When that file outgrows this size too, it is merged into scores.json.
const smallScoresFile = 16 << 10

// Scores reads the scores, with any that were set aside and can be read. A file that cannot be used counts as empty.
func (s *Store) Scores() scores.Scores {
	// The other files are read before scores.json, so that no score is missed if another window moves it meanwhile.
	var others scores.Scores
	var toMergeBack []string
	for _, path := range slices.Concat(keptFrom(s.dirs.Scores()), keptFrom(s.dirs.RecentScores())) {
		if kept, err := readScores(path); err == nil {
			others.Merge(kept)
			toMergeBack = append(toMergeBack, path)
		}
	}
	recent, recentIsUsable := s.loadScores(s.dirs.RecentScores())
	all, usable := s.loadScores(s.dirs.Scores())
	s.scoresUnusable.Store(!usable)
	all.Merge(recent)
	all.Merge(others)

	// A mere start leaves an unusable scores.json where it is, because a newer Snake may be using it.
	if usable && (len(toMergeBack) > 0 || !recentIsUsable) {
		s.submit(taskKey, task(func() { s.tidyScores(toMergeBack) }), nil)
	}
	return all
}

// tidyScores merges files that were set aside back into scores.json, and sets aside a recent file that cannot be used.
// A failure loses nothing, so it is not reported. The next start tries again.
func (s *Store) tidyScores(toMergeBack []string) {
	_ = locked(s.dirs.Data, func() error {
		for _, path := range toMergeBack {
			if err := s.mergeBack(path); err != nil {
				return err
			}
		}
		_, err := readScores(s.dirs.RecentScores())
		if err == nil || absent(err) || readOnly(s.dirs.RecentScores()) {
			return nil
		}
		return s.keepAside(s.dirs.RecentScores())
	})
}

// mergeBack deletes a file that was set aside, once its scores are safe in scores.json.
func (s *Store) mergeBack(path string) error {
	kept, err := readScores(path)
	if err != nil {
		return err
	}
	if err := s.mergeIntoFile(s.dirs.Scores(), kept); err != nil || readOnly(path) {
		return err
	}
	s.notify("the scores of " + path + " are back in " + s.dirs.Scores())
	return os.Remove(path)
}

func readScores(path string) (scores.Scores, error) {
	data, err := textfile.Read(path, scores.FileLimit)
	if err != nil {
		return scores.Scores{}, err
	}
	return scores.Parse(data)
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
	s.submit(s.dirs.Scores(), added, nil)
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
	recent, unusable := readScores(s.dirs.RecentScores())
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
