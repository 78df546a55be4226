package editor

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/mazefile"
	"snake/internal/modes/puzzle"
	"snake/internal/text/textfile"
)

// File is a draft, and where it is saved.
type File struct {
	Path  string
	Draft maze.Draft
	Text  string // what the file holds. It is empty if there is a loss, so that saving keeps the old file.
	Loss  error  // the first thing in the file that the draft cannot hold
	IsNew bool   // nothing has been written to the path yet
}

// NewMaze is an empty maze.
func NewMaze(name string) maze.Draft { return maze.NewDraft(name, 20, 14) }

// NewPuzzle is an empty puzzle.
func NewPuzzle(name string) maze.Draft { return puzzle.NewDraft(name, 9, 7) }

// ReadFile opens the bytes of a file for editing. With no bytes it gives a new maze.
func ReadFile(path string, data []byte) (File, error) {
	name := maze.NameOfFile(path)
	if len(data) == 0 {
		return File{Path: path, Draft: NewMaze(name), IsNew: true}, nil
	}
	draft, losses, err := maze.ReadDraft(data, name)
	if err == nil && textfile.LosesText(data) {
		losses = append(losses, maze.Fault{Cause: mazefile.NotUTF8()})
	}
	if len(losses) > 0 {
		return File{Path: path, Draft: draft, Loss: losses[0]}, nil
	}
	return File{Path: path, Draft: draft, Text: string(data)}, err
}
