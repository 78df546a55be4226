package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
)

func TestStaleTemporaryFilesAreCleared(t *testing.T) {
	dirs := tempDirs(t)
	dotfile := filepath.Join(t.TempDir(), "dotfile")
	link(t, dirs.Settings(), dotfile)
	stays := map[string]bool{hiddenBeside(dotfile, temporarySuffix): false}
	for _, dir := range []string{dirs.Config, dirs.Data, dirs.Replays(), dirs.Kept(), dirs.Mazes()} {
		check(t, os.MkdirAll(dir, 0o755))
		file := filepath.Join(dir, "castle")
		stays[file] = true
		stays[file+".new"] = true
		stays[file+temporarySuffix] = true
		stays[hiddenBeside(file, temporarySuffix)] = false
		stays[hiddenBeside(file, reservationSuffix)] = false
	}
	for path := range stays {
		write(t, path, "text")
	}
	s, notices := open(dirs)
	s.Flush()
	for path, want := range stays {
		if got := read(path) != ""; got != want || *notices != nil {
			t.Errorf("%s is there: %v, with notices %q", path, got, *notices)
		}
	}
}

func TestOpeningSparesTheFileThatAnotherGameIsWriting(t *testing.T) {
	dirs := tempDirs(t)
	// synctest.Wait lets the new game run until it waits for the lock.
	synctest.Test(t, func(t *testing.T) {
		var s *Store
		err := locked(dirs.Data, func() error {
			return replace(dirs.Scores(), []byte("theirs"), func(string) error {
				s, _ = open(dirs)
				synctest.Wait()
				return nil
			})
		})
		s.Flush()
		if err != nil || read(dirs.Scores()) != "theirs" {
			t.Errorf("got %q, %v", read(dirs.Scores()), err)
		}
	})
}

func TestOpeningMakesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "snake")
	s, _ := open(Dirs{dir, dir})
	s.Flush()
	if _, err := os.Stat(dir); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
