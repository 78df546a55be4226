package editor

import "snake/internal/modes/maze"

// File is a maze to edit, and where it is saved.
type File struct {
	Path  string
	Draft maze.Draft
	Text  string // what the file holds. It is empty if saving over the file would lose something.
}

// NewFile is an empty maze that will be saved at a path.
func NewFile(path string) File {
	return File{Path: path, Draft: maze.NewDraft(maze.NameOfFile(path), 20, 14)}
}

// ReadFile opens the bytes of a file for editing. With no bytes it gives a new maze.
func ReadFile(path string, data []byte) (File, error) {
	if len(data) == 0 {
		return NewFile(path), nil
	}
	draft, faults, err := maze.ReadDraft(data, maze.NameOfFile(path))
	if len(faults) > 0 {
		data = nil
	}
	return File{Path: path, Draft: draft, Text: string(data)}, err
}
