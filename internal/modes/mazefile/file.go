// Package mazefile reads the text files that hold mazes and puzzles. Read is
// the way in. It knows characters and settings, and nothing of how a maze plays.
//
// Version 1 of the format is a maze, and is read in the many ways that people
// draw one. Released files depend on those readings, so none may change, and
// none is to be added. Version 2 is a puzzle, and is read strictly.
// docs/players/levels.md and docs/developers/files.md describe the two.
package mazefile

import (
	"slices"
	"strings"

	"snake/internal/text/textfile"
)

// The versions of the format.
const (
	MazeVersion   = 1
	PuzzleVersion = 2
)

// The limits of the format.
const (
	FileLimit     = textfile.Megabyte
	MaxLines      = 10_000 // with the comments and the empty ones
	MinSide       = 5
	MinPuzzleSide = 3
	MaxSide       = 256
	MaxApples     = 999
	MinLength     = 2
	MaxLength     = 20
	MaxName       = 40 // characters
	MaxPortals    = 9  // pairs
)

// The values of settings that a file leaves out.
const (
	DefaultApples = 10
	DefaultLength = 3
)

// Tile is what is drawn on a cell, by its standard character.
type Tile byte

// The tiles of both mazes and puzzles. The digits 1 to 9 are portals.
const (
	Floor Tile = '.'
	Wall  Tile = '#'
	Start Tile = 'S'
)

// The tiles that only puzzles have.
const (
	Burrow    Tile = 'E'
	Apple     Tile = 'a'
	FlipFruit Tile = 'f'
	Key       Tile = 'k'
	Lock      Tile = 'L'
	Boulder   Tile = 'o'
)

// Portal is the number of the portal that a tile is an end of, or 0.
func (t Tile) Portal() int { return 1 + strings.IndexByte("123456789", byte(t)) }

// Comment is a line of a file that only people read.
type Comment struct {
	Text  string // with its semicolon
	Above int    // the row that it comes before, or AboveSettings or BelowDrawing
}

// The places of a comment that is not among the rows.
const (
	AboveSettings = -1
	BelowDrawing  = MaxSide
)

// File is what a maze or puzzle file says. It may still be unfit to play.
type File struct {
	IsPuzzle      bool
	Name          string
	Apples        int // how many clear a maze
	Length        int // of the snake in a puzzle
	Columns, Rows int
	Tiles         []Tile // in reading order
	Comments      []Comment

	// Faults lists what could not be read, and was replaced: an unknown
	// character is floor, a short row is filled out, a bad setting is a comment.
	Faults []Fault

	rows []row
}

// Read reads any text that has a drawing in it. The file takes defaultName if
// it gives no name. The error is a Fault.
func Read(data []byte, defaultName string) (*File, error) {
	lines, err := readLines(data)
	if err != nil {
		return nil, err
	}
	if err := checkVersion(lines); err != nil {
		return nil, err
	}
	r := &reader{File: File{Name: TidyName(defaultName), Apples: DefaultApples, Length: DefaultLength}}
	read := r.readMaze
	if isPuzzle(lines) {
		read = r.readPuzzle
	}
	err = read(lines)
	// A character that cannot be read does no harm in a name or a comment. Anywhere else it is the real cause.
	for _, l := range lines {
		isOnLine := func(fault Fault) bool { return fault.Line == l.number }
		if l.isGarbled() && (err != nil || slices.ContainsFunc(r.Faults, isOnLine)) {
			return nil, l.garbledFault()
		}
	}
	if err != nil {
		return nil, err
	}
	return &r.File, nil
}

// IsPuzzle reports whether a file is meant as a puzzle, however faulty it is.
func IsPuzzle(data []byte) bool {
	lines, err := readLines(data)
	return err == nil && isPuzzle(lines)
}

// Locate adds a line and a column to a fault that was found in the tiles.
func (f *File) Locate(fault Fault) Fault {
	row := f.rows[fault.Cell.Y]
	fault.Line = row.number
	fault.Column = row.column(fault.Cell.X)
	return fault
}
