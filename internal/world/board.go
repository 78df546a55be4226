package world

import "slices"

// Board is the part of a game that never changes: its size, edges and ground.
type Board struct {
	Columns, Rows int
	Wraps         bool // an edge leads to the opposite one; otherwise it is a wall

	Ground  []Ground // one for each cell, by Index; nil if the board is all floor
	Portals [][2]Cell
}

// Ground is what a cell is made of.
type Ground uint8

// The kinds of ground.
const (
	Floor Ground = iota
	Solid
	Portal // a snake that enters comes out beyond its twin, heading the same way
)

// GroundAt is the ground of a cell on the board.
func (b *Board) GroundAt(c Cell) Ground {
	if b.Ground == nil {
		return Floor
	}
	return b.Ground[b.Index(c)]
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
	next = b.Adjacent(c, d)
	if b.Contains(next) && b.GroundAt(next) == Portal {
		next = b.Adjacent(b.twin(next), d)
	}
	return next, b.Contains(next) && b.GroundAt(next) == Floor
}

// twin is the other portal of a pair.
func (b *Board) twin(portal Cell) Cell {
	for _, pair := range b.Portals {
		if i := slices.Index(pair[:], portal); i >= 0 {
			return pair[1-i]
		}
	}
	return portal
}

// wallsAround counts the directions in which a snake cannot leave a cell.
func (b *Board) wallsAround(c Cell) (walls int) {
	for _, d := range Dirs() {
		if _, open := b.Ahead(c, d); !open {
			walls++
		}
	}
	return walls
}

// distance is the steps between two cells on a board with no walls or portals.
func (b *Board) distance(from, to Cell) int {
	across := max(from.X-to.X, to.X-from.X)
	down := max(from.Y-to.Y, to.Y-from.Y)
	if b.Wraps {
		return min(across, b.Columns-across) + min(down, b.Rows-down)
	}
	return across + down
}

// Opposite is the cell on the other side of the centre.
func (b *Board) Opposite(c Cell) Cell { return Cell{b.Columns - 1 - c.X, b.Rows - 1 - c.Y} }

// Adjacent is the neighbouring cell, round the edge if that wraps, whatever its ground.
func (b *Board) Adjacent(c Cell, d Dir) Cell {
	c = c.Toward(d)
	if b.Wraps && !b.Contains(c) {
		return Cell{(c.X + b.Columns) % b.Columns, (c.Y + b.Rows) % b.Rows}
	}
	return c
}
