package editor

import (
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// Press uses a tool at the cursor. Walls and the eraser then go on drawing until Lift.
func (e *Editor) Press(tool Tool) {
	e.Lift()
	next := e.current.Clone()
	switch here := next.At(e.Cursor); {
	case tool == Start:
		moveStart(next, e.Cursor)
	case tool == Portals && here.Portal() > 0:
		next.Set(e.Cursor, maze.Floor)
	case tool == Portals:
		addPortalEnd(next, e.Cursor)
	case tool == Eraser, here == maze.Wall:
		e.ink = maze.Floor
		e.paint(next, e.Cursor)
	default:
		e.ink = maze.Wall
		e.paint(next, e.Cursor)
	}
	e.commit(next)
}

// Drawing reports whether a stroke is under way.
func (e *Editor) Drawing() bool { return e.ink != 0 }

// Lift ends a stroke.
func (e *Editor) Lift() { e.ink, e.stroked = 0, false }

// MoveTo takes the cursor to a cell, or the nearest one in the drawing. A
// stroke follows without a gap, however fast the pointer was.
func (e *Editor) MoveTo(to world.Cell) {
	from, to := e.Cursor, e.within(to)
	e.Cursor = to
	if !e.Drawing() || from == to {
		return
	}
	next := e.current.Clone()
	steps := max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y)
	between := func(a, b, i int) int { return (2*(a*(steps-i)+b*i) + steps) / (2 * steps) }
	for i := 1; i <= steps; i++ {
		e.paint(next, world.Cell{X: between(from.X, to.X, i), Y: between(from.Y, to.Y, i)})
	}
	e.commit(next)
}

// paint spares the start. Walls, and the images in a mirror, spare portals too.
func (e *Editor) paint(d maze.Draft, at world.Cell) {
	if e.ink == maze.Floor && d.At(at).Portal() > 0 {
		d.Set(at, maze.Floor)
	}
	for _, c := range e.Images(at) {
		if tile := d.At(c); tile == maze.Wall || tile == maze.Floor {
			d.Set(c, e.ink)
		}
	}
}

// Images is a cell, and where the mirror shows it.
func (e *Editor) Images(at world.Cell) []world.Cell {
	x, y := e.current.Columns-1-at.X, e.current.Rows-1-at.Y
	switch e.Mirror {
	case LeftRight:
		return []world.Cell{at, {X: x, Y: at.Y}}
	case TopBottom:
		return []world.Cell{at, {X: at.X, Y: y}}
	case FourWays:
		return []world.Cell{at, {X: x, Y: at.Y}, {X: at.X, Y: y}, {X: x, Y: y}}
	}
	return []world.Cell{at}
}

func moveStart(d maze.Draft, to world.Cell) {
	for i, tile := range d.Tiles {
		if tile == maze.Start {
			d.Tiles[i] = maze.Floor
		}
	}
	d.Set(to, maze.Start)
}

// addPortalEnd finishes a portal that has one end, or else begins the first that has none.
func addPortalEnd(d maze.Draft, at world.Cell) {
	var ends [maze.MaxPortals + 1]int
	for _, tile := range d.Tiles {
		ends[tile.Portal()]++
	}
	for _, count := range []int{1, 0} {
		if i := slices.Index(ends[1:], count); i >= 0 && d.At(at) != maze.Start {
			d.Set(at, maze.PortalTile(i+1))
			return
		}
	}
}
