package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"snake/internal/textfile"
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
// the game began: another game or an editor may have changed it since.
func (s *Store) revise(path string, limit int64, revise reviser) error {
	old, readErr := textfile.Read(path, limit)
	next, lossless, err := revise(old)
	if err != nil {
		return err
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

// replace writes a file so that it is whole at every moment, even across a
// power cut. It calls beforeSwap once the new contents are safe on disk. The
// caller holds the lock, so one temporary name serves and none pile up.
func replace(path string, data []byte, beforeSwap func(target string) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link into a dotfiles folder stays a link
	}
	temporary := path + ".new"
	file, err := os.Create(temporary)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = beforeSwap(path)
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to report
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = dir.Sync(), dir.Close() // not every system can sync a folder
	}
	return nil
}

func unusedName(base string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%d", base, n)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
