package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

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
		return s.keepAside(target)
	})
}

// keepAside renames a file to NAME.kept-1, or to the next number that is free. The caller holds the lock.
func (s *Store) keepAside(path string) error {
	kept := unusedPath(path+".kept", "")
	if err := robustio.Rename(path, kept); err != nil {
		return err
	}
	s.notify("the old " + filepath.Base(path) + " is kept as " + kept)
	return nil
}

// keptFrom lists the files that keepAside has made of a path, which may be a link.
func keptFrom(path string) (kept []string) {
	target, err := followLinks(path)
	if path == "" || err != nil {
		return nil
	}
	dir, name := filepath.Split(target)
	files, _ := os.ReadDir(dir) // a folder that cannot be listed has none
	for _, file := range files {
		number, isKept := strings.CutPrefix(file.Name(), name+".kept-")
		if _, err := strconv.Atoi(number); isKept && err == nil {
			kept = append(kept, filepath.Join(dir, file.Name()))
		}
	}
	return kept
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
