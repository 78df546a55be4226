package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"snake/internal/text/textfile"
)

// reviser makes a file's next contents from its present ones, which are nil if there are none to use.
// It reports whether replacing the old file would lose nothing.
type reviser func(old []byte) (next []byte, lossless bool, err error)

// revise rewrites a file from what it holds now, because another window or an editor may have changed it since
// the game began. An old file that would lose something is kept under another name. The caller holds the lock.
func (s *Store) revise(path string, limit int64, revise reviser) error {
	if readOnly(path) {
		return fmt.Errorf("%s is %w", path, errReadOnly)
	}
	old, readErr := textfile.Read(path, limit)
	next, lossless, err := revise(old)
	if err != nil {
		return fmt.Errorf("%s would hold something that %w: %w", path, errUnreadable, err)
	}
	if int64(len(next)) > limit {
		return fmt.Errorf("%s would grow past the limit of %d MB", path, limit/textfile.Megabyte)
	}
	if readErr == nil && bytes.Equal(next, old) {
		return nil
	}
	return replace(path, next, func(target string) error {
		if absent(readErr) || readErr == nil && lossless {
			return nil
		}
		kept := unusedPath(target+".kept", "")
		if err := robustio.Rename(target, kept); err != nil {
			return err
		}
		s.notify("the old " + filepath.Base(path) + " is kept as " + kept)
		return nil
	})
}

// numberedPath returns a path such as "castle-copy-2.txt".
func numberedPath(stem string, number int, suffix string) string {
	return fmt.Sprintf("%s-%d%s", stem, number, suffix)
}

// unusedPath returns the first numbered path that no file has.
func unusedPath(stem, suffix string) string {
	number := 1
	for exists(numberedPath(stem, number, suffix)) {
		number++
	}
	return numberedPath(stem, number, suffix)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
