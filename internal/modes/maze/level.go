// Package maze has the levels of the maze game. A file is read into a Draft,
// which the editor draws on, and a draft that has no fault makes a Level.
package maze

import (
	"fmt"
	"hash/crc32"
	"strings"

	"snake/internal/modes/mazefile"
	"snake/internal/world"
)

// Level is a maze that has been checked and can be played.
type Level struct {
	Name   string
	Apples int // how many clear the level

	fileName string // as given to Parse, or ""
	id       string // worked out once, since every picture of a game asks for it

	rows      []string // in the standard characters
	board     world.Board
	start     world.Cell
	foodCells []world.Cell
}

// Rules is the game that the level makes.
func (l *Level) Rules() world.Rules { return world.Maze(l.board, l.start, l.foodCells, l.Apples) }

// Legible is the level under a name that can be shown: its own, or else its file's.
func (l *Level) Legible(canDraw func(text string) bool) *Level {
	if canDraw(l.Name) {
		return l
	}
	renamed := *l
	renamed.Name = TidyName(l.fileName)
	if !canDraw(renamed.Name) {
		renamed.Name = mazefile.Unnamed
	}
	return &renamed
}

// Board is the level's own board, which must not be changed.
func (l *Level) Board() *world.Board { return &l.board }

// Start is where the snake begins.
func (l *Level) Start() world.Cell { return l.start }

// Draft is a copy to draw on.
func (l *Level) Draft() Draft {
	return Draft{
		Name:    l.Name,
		Apples:  l.Apples,
		Length:  mazefile.DefaultLength,
		Columns: l.board.Columns,
		Rows:    l.board.Rows,
		Tiles:   []Tile(strings.Join(l.rows, "")),
	}
}

// Lines is the level as a clean file.
func (l *Level) Lines() []string { return append(l.Draft().settings(), l.rows...) }

// ID tells levels apart by how they play, so that scores from before an edit
// do not compete with those after it. Scores files depend on its value.
func (l *Level) ID() string { return l.id }

func (l *Level) checksum() string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Appendln(nil, l.Apples, strings.Join(l.rows, "\n"))))
}
