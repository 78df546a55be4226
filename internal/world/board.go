package world

// Board is the part of a game that never changes: its size and its edges.
type Board struct {
	Columns, Rows int
	Wraps         bool // an edge leads to the opposite one; otherwise it is a wall
}

// Area is the number of cells.
func (b *Board) Area() int { return b.Columns * b.Rows }

// Index numbers the cells in reading order, for use with a slice of Area items.
func (b *Board) Index(c Cell) int { return c.Y*b.Columns + c.X }

// CellAt is the inverse of Index.
func (b *Board) CellAt(index int) Cell { return Cell{index % b.Columns, index / b.Columns} }

// Contains reports whether c is on the board.
func (b *Board) Contains(c Cell) bool {
	return c.X >= 0 && c.X < b.Columns && c.Y >= 0 && c.Y < b.Rows
}

// Ahead is where one move from c leads, and whether a snake may go there.
func (b *Board) Ahead(c Cell, d Dir) (next Cell, open bool) {
	next = b.adjacent(c, d)
	return next, b.Contains(next)
}

func (b *Board) adjacent(c Cell, d Dir) Cell {
	c = c.Toward(d)
	if b.Wraps && !b.Contains(c) {
		return Cell{(c.X + b.Columns) % b.Columns, (c.Y + b.Rows) % b.Rows}
	}
	return c
}
