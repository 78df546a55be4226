package editor

import (
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// UseTool uses a tool at the cursor. With Walls and the Eraser, the pen then stays down until LiftPen.
func (e *Editor) UseTool(tool Tool) {
	e.LiftPen()
	next := e.draft.Clone()
	here := next.At(e.Cursor)
	switch {
	case tool == Eraser, tool == Walls && here == maze.Wall:
		e.ink = maze.Floor
		e.paint(next, e.Cursor)
	case tool == Walls:
		e.ink = maze.Wall
		e.paint(next, e.Cursor)
	case isEssential(here) && here != tool.Tile(): // nothing is put on top of it
	case isEssential(tool.Tile()):
		moveTile(next, tool.Tile(), e.Cursor)
	case tool == Portals && here.Portal() > 0, here == tool.Tile():
		next.Set(e.Cursor, maze.Floor)
	case tool == Portals:
		addPortalEnd(next, e.Cursor)
	default:
		place(next, tool.Tile(), e.Cursor)
	}
	e.change(next, strokeRun)
}

// PenIsDown reports whether a stroke is under way.
func (e *Editor) PenIsDown() bool { return e.ink != 0 }

// PenErases reports whether that stroke takes walls away.
func (e *Editor) PenErases() bool { return e.ink == maze.Floor }

// LiftPen ends a stroke.
func (e *Editor) LiftPen() {
	e.ink = 0
	e.history.endRun()
}

// MoveTo takes the cursor to a cell, or to the nearest cell that the draft has. A pen that is down draws
// a line without gaps, however fast the pointer was.
func (e *Editor) MoveTo(to world.Cell) {
	from := e.Cursor
	e.Cursor = e.nearestCell(to)
	if e.PenIsDown() && from != e.Cursor {
		e.paintCells(line(from, e.Cursor))
	}
}

// JumpTo is like MoveTo, but a pen that is down draws only where it lands.
func (e *Editor) JumpTo(to world.Cell) {
	e.Cursor = e.nearestCell(to)
	if e.PenIsDown() {
		e.paintCells([]world.Cell{e.Cursor})
	}
}

// line lists the cells on the way between two cells, without the first.
func line(from, to world.Cell) (cells []world.Cell) {
	steps := max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y)
	between := func(a, b, step int) int { return (2*(a*(steps-step)+b*step) + steps) / (2 * steps) }
	for step := 1; step <= steps; step++ {
		cells = append(cells, world.Cell{X: between(from.X, to.X, step), Y: between(from.Y, to.Y, step)})
	}
	return cells
}

func (e *Editor) paintCells(cells []world.Cell) {
	next := e.draft.Clone()
	for _, cell := range cells {
		e.paint(next, cell)
	}
	e.change(next, strokeRun)
}

// paint draws or erases a wall, with its reflections. An edge opens and closes together with the opposite one.
// Portals and pieces give way only to an eraser that is right on them.
func (e *Editor) paint(d maze.Draft, at world.Cell) {
	if e.ink == maze.Floor && !isEssential(d.At(at)) {
		d.Set(at, maze.Floor)
	}
	for _, reflection := range e.Reflections(at) {
		for _, cell := range withOppositeEdges(d, reflection) {
			if d.At(cell) == maze.Wall || d.At(cell) == maze.Floor {
				d.Set(cell, e.ink)
			}
		}
	}
}

// isEssential reports whether a draft must have exactly one of a tile. Such a tile is moved, and never erased.
func isEssential(tile maze.Tile) bool { return tile == maze.Start || tile == puzzle.Burrow }

// place puts a tile on a cell. On an edge that makes an opening, so the opposite edge opens too.
func place(d maze.Draft, tile maze.Tile, at world.Cell) {
	for _, cell := range withOppositeEdges(d, at) {
		if d.At(cell) == maze.Wall {
			d.Set(cell, maze.Floor)
		}
	}
	d.Set(at, tile)
}

func moveTile(d maze.Draft, tile maze.Tile, to world.Cell) {
	for _, cell := range d.Find(tile) {
		d.Set(cell, maze.Floor)
	}
	place(d, tile, to)
}

// addPortalEnd finishes a portal that has one end, or else begins the first that has none.
func addPortalEnd(d maze.Draft, at world.Cell) {
	var ends [maze.MaxPortals + 1]int
	for _, tile := range d.Tiles {
		ends[tile.Portal()]++
	}
	index := slices.Index(ends[1:], 1)
	if index < 0 {
		index = slices.Index(ends[1:], 0)
	}
	if index >= 0 {
		place(d, maze.PortalTile(index+1), at)
	}
}
