// Package maze is the levels of the maze game, and their text format.
package maze

import (
	"fmt"
	"hash/crc32"
	"strings"

	"snake/internal/world"
)

// Level is a maze that has been checked and can be played.
type Level struct {
	Name   string
	Apples int // the quota

	drawing []string // in the standard characters
	board   world.Board
	start   world.Cell
	orchard []world.Cell
}

// Rules is the game that the level makes.
func (l *Level) Rules() world.Rules { return world.Maze(l.board, l.start, l.orchard, l.Apples) }

// Lines is the level as a clean file.
func (l *Level) Lines() []string {
	return append([]string{
		fmt.Sprint("version: ", formatVersion),
		"name: " + l.Name,
		fmt.Sprint("apples: ", l.Apples),
		fmt.Sprintf("size: %dx%d", l.board.Columns, l.board.Rows),
	}, l.drawing...)
}

// ID tells levels apart by how they play, so that scores from before an edit
// do not compete with those after it. Scores files depend on its value.
func (l *Level) ID() string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Appendln(nil, l.Apples, strings.Join(l.drawing, "\n"))))
}
