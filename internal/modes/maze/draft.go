package maze

import (
	"fmt"
	"slices"
	"strings"

	"snake/internal/modes/mazefile"
	"snake/internal/world"
)

// Draft is a maze or a puzzle that is being drawn, and may have any fault.
// Copies share their tiles unless they are made with Clone.
type Draft struct {
	IsPuzzle      bool
	Name          string
	Apples        int // how many clear a maze
	Length        int // of the snake in a puzzle
	Columns, Rows int
	Tiles         []Tile // in reading order

	comments []mazefile.Comment
}

// NewDraft makes a maze that is an empty yard, with a wall round it and a start.
func NewDraft(name string, columns, rows int) Draft {
	d := Draft{Name: TidyName(name), Apples: mazefile.DefaultApples, Length: mazefile.DefaultLength}
	d = d.Resized(columns, rows)
	for i := range d.Tiles {
		if d.isOnEdge(d.CellAt(i)) {
			d.Tiles[i] = Wall
		}
	}
	d.Set(world.Cell{X: 2, Y: 2}, Start)
	return d
}

// CellAt is the cell of an index into Tiles.
func (d Draft) CellAt(index int) world.Cell {
	return world.Cell{X: index % d.Columns, Y: index / d.Columns}
}

// Find lists the cells that have a tile, in reading order.
func (d Draft) Find(wanted Tile) (cells []world.Cell) {
	for i, tile := range d.Tiles {
		if tile == wanted {
			cells = append(cells, d.CellAt(i))
		}
	}
	return cells
}

func (d Draft) isOnEdge(c world.Cell) bool {
	return c.X == 0 || c.Y == 0 || c.X == d.Columns-1 || c.Y == d.Rows-1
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
	return slices.Equal(d.settings(), other.settings()) && d.Columns == other.Columns &&
		slices.Equal(d.Tiles, other.Tiles) && slices.Equal(d.comments, other.comments)
}

// Resized is a copy that is cut off, or filled out with floor, at the right and
// the bottom. Its size is kept within the limits.
func (d Draft) Resized(columns, rows int) Draft {
	resized := d
	resized.Columns = min(max(columns, d.minSide()), MaxSide)
	resized.Rows = min(max(rows, d.minSide()), MaxSide)
	resized.Tiles = slices.Repeat([]Tile{Floor}, resized.Columns*resized.Rows)
	for y := range min(d.Rows, resized.Rows) {
		copy(resized.row(y), d.row(y))
	}
	return resized
}

// minSide is the least width or height of a drawing that can be played.
func (d Draft) minSide() int {
	if d.IsPuzzle {
		return mazefile.MinPuzzleSide
	}
	return MinSide
}

// Stretched is a copy with columns and rows added or taken away just inside the
// right and bottom edges, so that a wall round the drawing stays round it.
func (d Draft) Stretched(columns, rows int) Draft {
	stretched := d.Resized(columns, rows)
	for i := range stretched.Tiles {
		to := stretched.CellAt(i)
		x, isNewColumn := stretchSource(to.X, stretched.Columns, d.Columns)
		y, isNewRow := stretchSource(to.Y, stretched.Rows, d.Rows)
		tile := d.At(world.Cell{X: x, Y: y})
		isOuterWall := tile == Wall && stretched.isOnEdge(to)
		if (isNewColumn || isNewRow) && !isOuterWall {
			tile = Floor
		}
		stretched.Tiles[i] = tile
	}
	return stretched
}

// stretchSource gives the old row or column that a stretched one is copied from.
func stretchSource(index, length, oldLength int) (source int, isNew bool) {
	switch {
	case oldLength == 1:
		return 0, index > 0
	case index == length-1:
		return oldLength - 1, false
	case index >= oldLength-1:
		return oldLength - 2, true
	}
	return index, false
}

// Text is the draft as a file, with the comments of the one it was read from.
func (d Draft) Text() string {
	lines := d.commentsAbove(mazefile.AboveSettings, mazefile.AboveSettings)
	lines = append(lines, d.settings()...)
	lines = append(lines, "")
	for y := range d.Rows {
		lines = append(lines, d.commentsAbove(y, y)...)
		lines = append(lines, string(d.row(y)))
	}
	lines = append(lines, d.commentsAbove(d.Rows, mazefile.BelowDrawing)...)
	return strings.Join(lines, "\n") + "\n"
}

func (d Draft) commentsAbove(firstRow, lastRow int) (lines []string) {
	for _, c := range d.comments {
		if c.Above >= firstRow && c.Above <= lastRow {
			lines = append(lines, c.Text)
		}
	}
	return lines
}

func (d Draft) settings() []string {
	if d.IsPuzzle {
		return []string{
			fmt.Sprint("version: ", mazefile.PuzzleVersion),
			"game: puzzle",
			"name: " + TidyName(d.Name),
			fmt.Sprint("length: ", d.Length),
		}
	}
	return []string{
		fmt.Sprint("version: ", mazefile.MazeVersion),
		"name: " + TidyName(d.Name),
		fmt.Sprint("apples: ", d.Apples),
		"size: " + d.size(),
	}
}

func (d Draft) size() string { return fmt.Sprintf("%dx%d", d.Columns, d.Rows) }

// RowTexts is the drawing in the standard characters, with a string for each row.
func (d Draft) RowTexts() []string {
	rows := make([]string, d.Rows)
	for y := range rows {
		rows[y] = string(d.row(y))
	}
	return rows
}
