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
	s.PutMaze(path, "drawn", "", ignore)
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
		path := reserveMazePath(s)
		if path != mazePath(dirs, name) {
			t.Errorf("got %s, want %s", path, name)
		}
		return path
	}
	wantPath(first, "my-maze-1.txt")
	second, _ := open(dirs)
	second.PutMaze(wantPath(second, "my-maze-2.txt"), "drawn", "", ignore)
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
	s.PutMaze(path, "work", "", ignore)
	s.Flush()
	write(t, mazePath(dirs, "castle-copy-1.txt"), "an earlier copy")
	copyPath := mazePath(dirs, "castle-copy-2.txt")
	obstacle := hiddenBeside(copyPath, temporarySuffix)
	check(t, os.MkdirAll(filepath.Join(obstacle, "not empty"), 0o755))

	s.KeepMazeCopy(path, "work")
	s.PutMaze(path, "pasted", "work", ignore)
	s.Flush()
	if read(path) != "work" {
		t.Errorf("with no copy, the maze became %q", read(path))
	}
	check(t, os.RemoveAll(obstacle))
	s.Close()
	if read(path) != "pasted" || read(copyPath) != "work" {
		t.Errorf("the maze is %q and its copy %q", read(path), read(copyPath))
	}
}

func TestOnlyThePlayersMazesCanBeDeleted(t *testing.T) {
	dirs := tempDirs(t)
	s, _ := open(dirs)
	path := mazePath(dirs, "castle")
	s.PutMaze(path, "drawn", "", ignore)
	saveBoth(s)
	check(t, deleteMaze(s, path))
	if exists(path) || deleteMaze(s, dirs.Scores()) == nil || !exists(dirs.Scores()) {
		t.Error("the maze is still there, or the scores are not")
	}
}

func TestARetryBringsBackNoDeletedMaze(t *testing.T) {
	dirs, mend := brokenDisk(t)
	s, _ := open(dirs)
	s.PutMaze(mazePath(dirs, "castle"), "drawn", "", ignore)
	check(t, deleteMaze(s, mazePath(dirs, "castle")))
	mend()
	s.Close()
	if len(s.mazes()) > 0 {
		t.Errorf("left %v", s.mazes())
	}
}
