// Package editor is a maze or a puzzle that is being drawn: its tools, its history and its faults.
// It knows no screen.
package editor

import (
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// Editor is a draft, and the pen that draws on it.
type Editor struct {
	Tool   Tool
	Mirror Mirror
	Cursor world.Cell

	draft   *maze.Draft
	report  maze.Report
	puzzle  *puzzle.Puzzle
	history history
	ink     maze.Tile // what the pen draws while it is down, or 0 while it is up
}

// New opens a draft.
func New(draft maze.Draft) *Editor {
	e := &Editor{Cursor: world.Cell{X: draft.Columns / 2, Y: draft.Rows / 2}}
	e.setDraft(draft)
	return e
}

// Draft is the maze or the puzzle as it stands. A change replaces it, and never alters it.
func (e *Editor) Draft() *maze.Draft { return e.draft }

// Report has the draft's faults. For a maze with no faults, it has the level.
func (e *Editor) Report() *maze.Report { return &e.report }

// Puzzle is the draft as a puzzle that can be played. It is nil for a maze, and for a puzzle with faults.
func (e *Editor) Puzzle() *puzzle.Puzzle { return e.puzzle }

func (e *Editor) setDraft(draft maze.Draft) {
	e.draft = &draft
	e.puzzle = nil
	e.report = maze.Report{}
	if draft.IsPuzzle {
		e.puzzle, e.report.Faults = puzzle.Check(draft)
	} else {
		e.report = draft.Check()
	}
	e.Cursor = e.nearestCell(e.Cursor)
	if !slices.Contains(e.Tools(), e.Tool) {
		e.Tool = Walls
	}
	if !e.CanMirror() {
		e.Mirror = NoMirror
	}
}

func (e *Editor) nearestCell(c world.Cell) world.Cell {
	return world.Cell{X: min(max(c.X, 0), e.draft.Columns-1), Y: min(max(c.Y, 0), e.draft.Rows-1)}
}

// Rename gives the draft a new name.
func (e *Editor) Rename(name string) {
	next := *e.draft
	next.Name = maze.TidyName(name)
	e.Replace(next)
}

// Replace makes one change that can be undone, such as a paste.
func (e *Editor) Replace(next maze.Draft) {
	e.LiftPen()
	e.change(next, noRun)
}

// change replaces the draft. Changes in a row that belong to the same run are undone together.
func (e *Editor) change(next maze.Draft, r run) {
	if !next.Equal(*e.draft) {
		e.history.record(*e.draft, next, r)
		e.setDraft(next)
	}
}

// SetApples changes how many apples clear a maze.
func (e *Editor) SetApples(apples int) {
	next := *e.draft
	next.Apples = min(max(apples, 1), maze.MaxApples)
	e.change(next, applesRun)
}

// SetLength changes the length of a puzzle's snake.
func (e *Editor) SetLength(length int) {
	next := *e.draft
	next.Length = min(max(length, puzzle.MinLength), puzzle.MaxLength)
	e.change(next, lengthRun)
}

// SetWidth adds or takes away columns just inside the right edge.
func (e *Editor) SetWidth(columns int) { e.resize(columns, e.draft.Rows, widthRun) }

// SetHeight adds or takes away rows just inside the bottom edge.
func (e *Editor) SetHeight(rows int) { e.resize(e.draft.Columns, rows, heightRun) }

// resize starts from the draft as it was before the run, so that one step too far and back again loses nothing.
func (e *Editor) resize(columns, rows int, r run) {
	original := e.history.beforeRun(r, *e.draft)
	e.change(original.Stretched(columns, rows), r)
}

// CanUndo reports whether there is a change to take back.
func (e *Editor) CanUndo() bool { return len(e.history.past) > 0 }

// CanRedo reports whether a change that was taken back can be made again.
func (e *Editor) CanRedo() bool { return len(e.history.future) > 0 }

// Undo takes back the last change.
func (e *Editor) Undo() {
	e.LiftPen()
	if e.CanUndo() {
		e.setDraft(e.history.undo(*e.draft))
	}
}

// Redo makes the last change that was taken back.
func (e *Editor) Redo() {
	e.LiftPen()
	if e.CanRedo() {
		e.setDraft(e.history.redo(*e.draft))
	}
}
