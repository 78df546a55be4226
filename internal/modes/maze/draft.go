package maze

import (
	"fmt"
	"slices"
	"strings"

	"snake/internal/world"
)

// The limits of a maze.
const (
	MinSide    = 5
	MaxSide    = 256
	MaxApples  = 999
	MaxName    = 40 // characters
	MaxPortals = 9  // pairs
)

const defaultApples = 10

// Tile is what is drawn on a cell, by its standard character.
type Tile byte

// The tiles, besides those of PortalTile.
const (
	Floor Tile = '.'
	Wall  Tile = '#'
	Start Tile = 'S'
)

// PortalTile is either end of a portal, numbered from 1 to MaxPortals.
func PortalTile(number int) Tile { return Tile('0' + number) }

// Portal is the number of the portal that a tile is an end of, or 0.
func (t Tile) Portal() int { return 1 + strings.IndexByte("123456789", byte(t)) }

// Draft is a maze that is being drawn, and may have any fault. Copies share
// their tiles unless they are made with Clone.
type Draft struct {
	Name          string
	Apples        int
	Columns, Rows int
	Tiles         []Tile // in reading order

	comments []comment
}

// comment is a line of a file that only people read.
type comment struct {
	text  string // with its semicolon
	above int    // the row that it comes before, or one of the two places below
}

const (
	aboveSettings = -1
	belowDrawing  = MaxSide
)

// NewDraft is an empty yard with a wall round it, and a start.
func NewDraft(name string, columns, rows int) Draft {
	d := Draft{Name: TidyName(name), Apples: defaultApples}.Resized(columns, rows)
	for i := range d.Tiles {
		if x, y := i%d.Columns, i/d.Columns; x == 0 || y == 0 || x == d.Columns-1 || y == d.Rows-1 {
			d.Tiles[i] = Wall
		}
	}
	d.Set(world.Cell{X: 2, Y: 2}, Start)
	return d
}

// Contains reports whether a cell is in the drawing.
func (d Draft) Contains(c world.Cell) bool {
	return c.X >= 0 && c.X < d.Columns && c.Y >= 0 && c.Y < d.Rows
}

// At is the tile on a cell of the drawing.
func (d Draft) At(c world.Cell) Tile { return d.Tiles[c.Y*d.Columns+c.X] }

// Set draws on a cell of the drawing.
func (d Draft) Set(c world.Cell, t Tile) { d.Tiles[c.Y*d.Columns+c.X] = t }

func (d Draft) row(y int) []Tile { return d.Tiles[y*d.Columns:][:d.Columns] }

// Clone is a copy that can be drawn on without changing the original.
func (d Draft) Clone() Draft {
	d.Tiles = slices.Clone(d.Tiles)
	return d
}

// Equal reports whether two drafts would be saved alike.
func (d Draft) Equal(other Draft) bool {
	return d.Name == other.Name && d.Apples == other.Apples && d.Columns == other.Columns &&
		slices.Equal(d.Tiles, other.Tiles) && slices.Equal(d.comments, other.comments)
}

// Resized is a copy that is cut off, or filled out with floor, at the right and
// the bottom. Its size is kept within the limits.
func (d Draft) Resized(columns, rows int) Draft {
	resized := d
	resized.Columns = min(max(columns, MinSide), MaxSide)
	resized.Rows = min(max(rows, MinSide), MaxSide)
	resized.Tiles = slices.Repeat([]Tile{Floor}, resized.Columns*resized.Rows)
	for y := range min(d.Rows, resized.Rows) {
		copy(resized.row(y), d.row(y))
	}
	return resized
}

// Text is the draft as a file, with the comments of the one it was read from.
func (d Draft) Text() string {
	lines := slices.Concat(d.commentsAbove(aboveSettings, aboveSettings), d.settings(), []string{""})
	for y := range d.Rows {
		lines = append(lines, d.commentsAbove(y, y)...)
		lines = append(lines, string(d.row(y)))
	}
	lines = append(lines, d.commentsAbove(d.Rows, belowDrawing)...)
	return strings.Join(lines, "\n") + "\n"
}

func (d Draft) commentsAbove(firstRow, lastRow int) (lines []string) {
	for _, c := range d.comments {
		if c.above >= firstRow && c.above <= lastRow {
			lines = append(lines, c.text)
		}
	}
	return lines
}

func (d Draft) settings() []string {
	return []string{
		fmt.Sprint("version: ", formatVersion),
		"name: " + TidyName(d.Name),
		fmt.Sprint("apples: ", d.Apples),
		"size: " + d.size(),
	}
}

func (d Draft) size() string { return fmt.Sprintf("%dx%d", d.Columns, d.Rows) }

func (d Draft) drawing() []string {
	rows := make([]string, d.Rows)
	for y := range rows {
		rows[y] = string(d.row(y))
	}
	return rows
}
