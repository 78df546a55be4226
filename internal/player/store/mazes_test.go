package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestSavingAMazeSparesThePlayersOwnNewFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "castle")
	write(t, path+".new", "mine")
	s, _ := open(tempDirs(t))
	s.PutMaze(path, "drawn", "", nil)
	s.Close()
	files, _ := os.ReadDir(filepath.Dir(path))
	if read(path) != "drawn" || read(path+".new") != "mine" || len(files) != 2 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTwoWindowsNeverGetTheSameNewMaze(t *testing.T) {
	dirs := tempDirs(t)
	first, _ := open(dirs)
	wantPath := func(s *Store, name string) string {
		t.Helper()
		path := s.ReserveMazePath("my-maze")
		if path != mazePath(dirs, name) {
			t.Errorf("got %s, want %s", path, name)
		}
		return path
	}
	wantPath(first, "my-maze-1.txt")
	second, _ := open(dirs)
	second.PutMaze(wantPath(second, "my-maze-2.txt"), "drawn", "", nil)
	wantPath(second, "my-maze-3.txt")
	wantPath(first, "my-maze-1.txt") // nothing was drawn in it
	first.Close()
	second.Close()
	left, _ := filepath.Glob(mazePath(dirs, "*my-maze*"))
	if !slices.Equal(left, []string{mazePath(dirs, "my-maze-2.txt")}) {
		t.Errorf("left %v", left)
	}
}

func TestAMazeIsNotReplacedBeforeItsCopyIsOnDisk(t *testing.T) {
	dirs := tempDirs(t)
	path := mazePath(dirs, "castle.txt")
	s, _ := open(dirs)
	s.PutMaze(path, "work", "", nil)
	s.Flush()
	write(t, mazePath(dirs, "castle-copy-1.txt"), "an earlier copy")
	copyPath := mazePath(dirs, "castle-copy-2.txt")
	obstacle := hiddenBeside(copyPath, temporarySuffix)
	check(t, os.MkdirAll(filepath.Join(obstacle, "not empty"), 0o755))

	var told []string
	s.KeepMazeCopy(path, "work", func(copyPath string, _ error) { told = append(told, copyPath) })
	s.PutMaze(path, "pasted", "work", nil)
	s.Flush()
	if read(path) != "work" {
		t.Errorf("with no copy, the maze became %q", read(path))
	}
	check(t, os.RemoveAll(obstacle))
	s.Close()
	s.DeliverResults()
	if read(path) != "pasted" || read(copyPath) != "work" || !slices.Equal(told, []string{"", copyPath}) {
		t.Errorf("the maze is %q and its copy %q; the game was told %q", read(path), read(copyPath), told)
	}
}

func TestOnlyThePlayersMazesCanBeDeleted(t *testing.T) {
	dirs := tempDirs(t)
	s, _ := open(dirs)
	path := mazePath(dirs, "castle")
	s.PutMaze(path, "drawn", "", nil)
	saveBoth(s)
	check(t, s.DeleteMaze(path))
	if exists(path) || s.DeleteMaze(dirs.Scores()) == nil || !exists(dirs.Scores()) {
		t.Error("the maze is still there, or the scores are not")
	}
}

func TestARetryBringsBackNoDeletedMaze(t *testing.T) {
	dirs, mend := brokenDisk(t)
	s, _ := open(dirs)
	s.PutMaze(mazePath(dirs, "castle"), "drawn", "", nil)
	check(t, s.DeleteMaze(mazePath(dirs, "castle")))
	mend()
	s.Close()
	if len(s.Mazes()) > 0 {
		t.Errorf("left %v", s.Mazes())
	}
}
