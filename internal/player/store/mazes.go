package store

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snake/internal/job"
	"snake/internal/modes/maze"
	"snake/internal/text/textfile"
)

// ListMazes gives done the paths of the player's own mazes by name, with those that are not on disk yet.
// It leaves out folders, hidden files, and the backups that editors and this game make.
func (s *Store) ListMazes(done func(paths []string)) *job.Job {
	return job.Start(s.jobs, func(context.Context) []string { return s.mazes() }, done)
}

// FindMaze gives done the first path in ListMazes that has a prefix to its name, and whose contents pass a test.
// The path is empty if there is none. The test runs off the loop.
func (s *Store) FindMaze(prefix string, test func(data []byte) bool, done func(path string)) *job.Job {
	return job.Start(s.jobs, func(ctx context.Context) string {
		for _, path := range s.mazes() {
			if ctx.Err() != nil || !strings.HasPrefix(filepath.Base(path), prefix) {
				continue
			}
			data, err := s.Maze(path)
			if err == nil && test(data) {
				return path
			}
		}
		return ""
	}, done)
}

func (s *Store) mazes() (paths []string) {
	for path := range s.pendingMazes() {
		if filepath.Dir(path) == s.dirs.Mazes() {
			paths = append(paths, path)
		}
	}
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
	sortByName(paths)
	return paths
}

// sortByName sorts files as a person would: whatever their case, and with level2 before level10.
func sortByName(paths []string) {
	const longestNumber = 20 // digits
	numbers := regexp.MustCompile(`[0-9]+`)
	padded := func(number string) string { return strings.Repeat("0", max(0, longestNumber-len(number))) + number }
	keys := map[string]string{}
	for _, path := range paths {
		keys[path] = numbers.ReplaceAllStringFunc(strings.ToLower(filepath.Base(path)), padded)
	}
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(keys[a], keys[b]) })
}

// pendingMazes returns the texts that may not be on disk yet, by their paths.
func (s *Store) pendingMazes() map[string]string {
	texts := map[string]string{}
	s.queue.eachPending(func(pending change) {
		switch pending := pending.(type) {
		case *mazeChange:
			texts[pending.path] = pending.text
		case fileDeletion:
			delete(texts, pending.path)
		}
	})
	return texts
}

// Maze reads a maze's file. If a newer text is not on disk yet, it returns that text.
func (s *Store) Maze(path string) ([]byte, error) {
	text, isPending := s.pendingMazes()[path]
	if isPending {
		return []byte(text), nil
	}
	return textfile.Read(path, maze.FileLimit)
}

// PutMaze saves a maze over the text that its file should hold. A file with any other text, as from a text editor
// meanwhile, is kept under another name. The callback is told of the first failure, and of the success.
func (s *Store) PutMaze(path, text, over string, then func(error)) {
	s.submit(path, &mazeChange{path: path, text: text, over: over}, func(err error) {
		s.jobs.Post(func() { then(err) })
	})
}

// KeepMazeCopy writes a text to a new file beside a maze, such as castle-copy-1.txt, before any later change to
// that maze.
func (s *Store) KeepMazeCopy(path, text string) {
	s.submit(path, &mazeCopy{original: path, text: text}, nil)
}

// DeleteMaze deletes one of the files in the player's folder of mazes.
func (s *Store) DeleteMaze(path string, done func(error)) {
	s.submitAndAnswer(path, fileDeletion{s.dirs.Mazes(), path}, done)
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

type mazeCopy struct{ original, text string }

func (c *mazeCopy) write(s *Store) error {
	return s.inFolderOfMaze(c.original, func() error {
		suffix := filepath.Ext(c.original)
		path := unusedPath(strings.TrimSuffix(c.original, suffix)+"-copy", suffix)
		return s.revise(path, maze.FileLimit, func([]byte) ([]byte, bool, error) {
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
