// Package editor is a maze being drawn: its tools, its history and its faults.
// It knows no screen.
package editor

import (
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// mostUndos bounds the history, which holds whole drawings.
const mostUndos = 200

// Tool is what a press on a cell does.
type Tool uint8

// The tools.
const (
	Walls Tool = iota // a stroke that begins on a wall erases
	Eraser
	Portals
	Start
)

// Tools lists them all.
func Tools() []Tool { return []Tool{Walls, Eraser, Portals, Start} }

// Mirror is the axes in which walls are drawn and erased twice.
type Mirror uint8

// The mirrors.
const (
	NoMirror Mirror = iota
	LeftRight
	TopBottom
	FourWays
)

// Mirrors lists them all.
func Mirrors() []Mirror { return []Mirror{NoMirror, LeftRight, TopBottom, FourWays} }

// Editor is a draft and the hand that draws on it.
type Editor struct {
	Tool   Tool
	Mirror Mirror
	Cursor world.Cell

	current    *maze.Draft
	report     maze.Report
	undo, redo []maze.Draft
	ink        maze.Tile // of the stroke under way, or 0
	stroked    bool      // that stroke has its place in the history
}

// New opens a draft.
func New(draft maze.Draft) *Editor {
	e := &Editor{Cursor: world.Cell{X: draft.Columns / 2, Y: draft.Rows / 2}}
	e.show(draft)
	return e
}

// Draft is the drawing as it stands. It is never changed, only replaced.
func (e *Editor) Draft() *maze.Draft { return e.current }

// Report is its faults, or its level.
func (e *Editor) Report() *maze.Report { return &e.report }

func (e *Editor) show(draft maze.Draft) {
	e.current, e.report = &draft, draft.Check()
	e.Cursor = e.within(e.Cursor)
}

func (e *Editor) within(c world.Cell) world.Cell {
	return world.Cell{X: min(max(c.X, 0), e.current.Columns-1), Y: min(max(c.Y, 0), e.current.Rows-1)}
}

// Replace makes one change that can be undone, such as a new size or name.
func (e *Editor) Replace(next maze.Draft) {
	e.Lift()
	e.commit(next)
}

// commit adds to the history once for each stroke.
func (e *Editor) commit(next maze.Draft) {
	if next.Equal(*e.current) {
		return
	}
	if !e.stroked {
		e.undo, e.redo = append(e.undo[max(0, len(e.undo)-mostUndos+1):], *e.current), nil
	}
	e.stroked = e.Drawing()
	e.show(next)
}

// CanUndo reports whether there is a change to take back.
func (e *Editor) CanUndo() bool { return len(e.undo) > 0 }

// CanRedo reports whether one that was taken back can be made again.
func (e *Editor) CanRedo() bool { return len(e.redo) > 0 }

// Undo takes back the last change.
func (e *Editor) Undo() { e.travel(&e.undo, &e.redo) }

// Redo makes it again.
func (e *Editor) Redo() { e.travel(&e.redo, &e.undo) }

func (e *Editor) travel(from, to *[]maze.Draft) {
	e.Lift()
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, *e.current)
		e.show((*from)[last])
		*from = slices.Delete(*from, last, last+1)
	}
}

// Resize adds or takes away columns and rows just inside the right and bottom
// edges, so that a wall round the maze stays round it.
func (e *Editor) Resize(columns, rows int) {
	old := *e.current
	next := old.Resized(columns, rows)
	source := func(i, length, oldLength int) int {
		if i == length-1 {
			return oldLength - 1
		}
		return min(i, oldLength-2)
	}
	for i := range next.Tiles {
		at := world.Cell{X: i % next.Columns, Y: i / next.Columns}
		from := world.Cell{X: source(at.X, next.Columns, old.Columns), Y: source(at.Y, next.Rows, old.Rows)}
		tile := old.At(from)
		added := at.X != from.X && at.X != next.Columns-1 || at.Y != from.Y && at.Y != next.Rows-1
		onEdge := at.X == 0 || at.Y == 0 || at.X == next.Columns-1 || at.Y == next.Rows-1
		if added && (!onEdge || tile != maze.Wall) {
			tile = maze.Floor
		}
		next.Tiles[i] = tile
	}
	e.Replace(next)
}
