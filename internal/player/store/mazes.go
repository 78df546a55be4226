package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/internal/modes/maze"
	"snake/internal/text/textfile"
)

// Mazes lists the paths of the player's own, by name. It leaves out hidden
// files, folders, and what editors and this game leave beside a file.
func (s *Store) Mazes() (paths []string) {
	s.Flush()
	files, _ := os.ReadDir(s.dirs.Mazes()) // there is no folder before the first
	for _, file := range files {
		name := file.Name()
		leftover := strings.HasSuffix(name, "~") || strings.HasSuffix(name, temporarySuffix) || strings.Contains(name, ".kept-")
		if !file.IsDir() && !strings.HasPrefix(name, ".") && !leftover {
			paths = append(paths, filepath.Join(s.dirs.Mazes(), name))
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return paths
}

// Maze reads a maze's file, once any writing has been done.
func (s *Store) Maze(path string) ([]byte, error) {
	s.Flush()
	return textfile.Read(path, maze.FileLimit)
}

// PutMaze saves a maze over the text that its file should hold. Any other, as
// from a text editor meanwhile, is kept. It takes no lock, as the folder may be
// any of the player's.
func (s *Store) PutMaze(path, text, over string) {
	s.queue(func() error {
		if !filepath.IsAbs(path) {
			return errNoHome
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return s.revise(path, maze.FileLimit, func(old []byte) ([]byte, bool, error) {
			return []byte(text), string(old) == over, nil
		})
	})
}
