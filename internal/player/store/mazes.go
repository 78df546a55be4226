package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// Mazes lists the paths of the player's own mazes by name, with those that could not be written yet.
// It leaves out folders, hidden files, and the backups that editors and this game make.
func (s *Store) Mazes() (paths []string) {
	s.queue.eachFailed(func(failed *job) {
		if isDrawing(failed.change) && filepath.Dir(failed.key) == s.dirs.Mazes() {
			paths = append(paths, failed.key)
		}
	})
	files, _ := os.ReadDir(s.dirs.Mazes()) // there is no folder before the first maze
	for _, file := range files {
		name := file.Name()
		isBackup := strings.HasSuffix(name, "~") || strings.Contains(name, ".kept-")
		if !file.IsDir() && !strings.HasPrefix(name, ".") && !isBackup {
			paths = append(paths, filepath.Join(s.dirs.Mazes(), name))
		}
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	slices.SortStableFunc(paths, func(a, b string) int {
		return strings.Compare(strings.ToLower(a), strings.ToLower(b))
	})
	return paths
}

// Maze reads a maze's file. If a newer text could not be written yet, it returns that text.
func (s *Store) Maze(path string) ([]byte, error) {
	var unsaved []byte
	s.queue.eachFailed(func(failed *job) {
		save, isSave := failed.change.(*mazeChange)
		if isSave && failed.key == path {
			unsaved = []byte(save.text)
		}
	})
	if unsaved != nil {
		return unsaved, nil
	}
	return textfile.Read(path, maze.FileLimit)
}

// hasLevel reports whether one of the player's mazes or puzzles has a slot.
func (s *Store) hasLevel(slot string) bool {
	return slices.ContainsFunc(s.Mazes(), func(path string) bool {
		data, _ := s.Maze(path) // A file that cannot be read has no level.
		return slotOfDrawing(data) == slot
	})
}

func slotOfDrawing(data []byte) string {
	level, err := maze.Parse(data, "")
	if err == nil {
		return replay.SlotOf(match.Setup{Mode: match.Maze, Level: level})
	}
	drawn, err := puzzle.Parse(data, "")
	if err == nil {
		return replay.PuzzleSlot(drawn)
	}
	return ""
}

// PutMaze saves a maze over the text that its file should hold. A file with any other text, as from a text editor
// meanwhile, is kept under another name. If then is not nil, it is told of a failure and of the success.
func (s *Store) PutMaze(path, text, over string, then func(error)) {
	s.queue.add(path, &mazeChange{path: path, text: text, over: over}, then)
}

// KeepMazeCopy writes a text to a new file beside a maze, before any later change to that maze.
// If then is not nil, it is told of a failure and of the success.
func (s *Store) KeepMazeCopy(path, text string, then func(copyPath string, err error)) {
	kept := &mazeCopy{original: path, text: text}
	s.queue.add(path, kept, func(err error) {
		switch {
		case then == nil:
		case err != nil:
			then("", err)
		default:
			then(kept.path, nil)
		}
	})
}

// DeleteMaze deletes one of the files in the player's folder of mazes.
func (s *Store) DeleteMaze(path string) error {
	return s.queue.discard(path, func() error { return deleteIn(s.dirs.Mazes(), path) })
}

func isDrawing(c change) bool {
	switch c.(type) {
	case *mazeChange, *mazeCopy:
		return true
	}
	return false
}

type mazeChange struct{ path, text, over string }

func (c *mazeChange) write(s *Store) error {
	return s.inFolderOfMaze(c.path, func() error {
		return s.revise(c.path, maze.FileLimit, func(old []byte) ([]byte, bool, error) {
			return []byte(c.text), string(old) == c.over, nil
		})
	})
}

func (c *mazeChange) merge(next change) bool {
	save, isSave := next.(*mazeChange)
	if !isSave || save.over != c.text {
		return false
	}
	c.text = save.text
	return true
}

type mazeCopy struct {
	original string
	text     string
	path     string // chosen as the copy is written
}

func (c *mazeCopy) write(s *Store) error {
	return s.inFolderOfMaze(c.original, func() error {
		suffix := filepath.Ext(c.original)
		c.path = unusedPath(strings.TrimSuffix(c.original, suffix)+"-copy", suffix)
		return s.revise(c.path, maze.FileLimit, func([]byte) ([]byte, bool, error) {
			return []byte(c.text), false, nil
		})
	})
}

func (*mazeCopy) merge(change) bool { return false }

// inFolderOfMaze makes a maze's folder, and runs write. It leaves no lock file in a folder that is not the game's.
func (s *Store) inFolderOfMaze(path string, write func() error) error {
	if !filepath.IsAbs(path) {
		return errNoHome
	}
	dir := filepath.Dir(path)
	if dir == s.dirs.Mazes() {
		return locked(dir, write)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return write()
}
