package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"snake/internal/text/textfile"
)

var errNoHome = errors.New("no home directory")

// locked runs f while no other game writes in a folder. The system drops the
// lock of a game that is killed.
func locked(dir string, f func() error) error {
	if dir == "" {
		return errNoHome
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(dir, ".lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return fmt.Errorf("lock %s: %w", dir, err)
	}
	return errors.Join(f(), lock.Unlock())
}

// reviser makes a file's next contents from its present ones, which are nil if
// there are none to use. It reports whether the old file would lose nothing.
type reviser func(old []byte) (next []byte, lossless bool, err error)

// revise rewrites a file from what it holds now, not from what it held when
// the game began: another game or an editor may have changed it since. It
// writes nothing over the limit, which could not be read again.
func (s *Store) revise(path string, limit int64, revise reviser) error {
	old, readErr := textfile.Read(path, limit)
	next, lossless, err := revise(old)
	if err != nil {
		return err
	}
	if int64(len(next)) > limit {
		return fmt.Errorf("%s would grow past the limit of %d MB", path, limit/textfile.Megabyte)
	}
	return replace(path, next, func(target string) error {
		if absent(readErr) || readErr == nil && lossless {
			return nil
		}
		kept := unusedName(target + ".kept")
		if err := os.Rename(target, kept); err != nil {
			return err
		}
		s.notify("the old " + filepath.Base(path) + " is kept as " + kept)
		return nil
	})
}

func unusedName(base string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%d", base, n)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
