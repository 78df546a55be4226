package editor

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// Tool is what the pen does to a cell.
type Tool uint8

// The tools. Those after Start are for puzzles.
const (
	Walls Tool = iota // a stroke that begins on a wall erases
	Eraser
	Portals
	Start
	Burrow
	Apples
	FlipFruit
	Keys
	Locks
	Boulders
)

// Tools lists the tools that suit the draft.
func (e *Editor) Tools() []Tool {
	tools := []Tool{Walls, Eraser, Portals, Start}
	if e.draft.IsPuzzle {
		tools = append(tools, Burrow, Apples, FlipFruit, Keys, Locks, Boulders)
	}
	return tools
}

// Tile is what a tool puts on a cell. It is 0 for Walls, the Eraser and Portals, which each draw several tiles.
func (t Tool) Tile() maze.Tile {
	return [...]maze.Tile{
		Start:     maze.Start,
		Burrow:    puzzle.Burrow,
		Apples:    puzzle.Apple,
		FlipFruit: puzzle.FlipFruit,
		Keys:      puzzle.Key,
		Locks:     puzzle.Lock,
		Boulders:  puzzle.Boulder,
	}[t]
}

// Mirror is the axes in which walls are drawn and erased twice.
type Mirror uint8

// The mirrors.
const (
	NoMirror Mirror = iota
	LeftRight
	TopBottom
	FourWays
)

// Mirrors lists every mirror.
func Mirrors() []Mirror { return []Mirror{NoMirror, LeftRight, TopBottom, FourWays} }

// CanMirror reports whether the draft has the mirror. A puzzle is too small to need it.
func (e *Editor) CanMirror() bool { return !e.draft.IsPuzzle }

// Reflections is a cell, and then the cells where the mirror shows it.
func (e *Editor) Reflections(at world.Cell) []world.Cell {
	across := e.Mirror == LeftRight || e.Mirror == FourWays
	down := e.Mirror == TopBottom || e.Mirror == FourWays
	return reflect(*e.draft, at, across, down)
}

// withOppositeEdges is a cell, and for a cell on an edge the cells that a snake comes back in by.
func withOppositeEdges(d maze.Draft, at world.Cell) []world.Cell {
	onSide := at.X == 0 || at.X == d.Columns-1
	onTopOrBottom := at.Y == 0 || at.Y == d.Rows-1
	return reflect(d, at, onSide, onTopOrBottom)
}

func reflect(d maze.Draft, at world.Cell, across, down bool) []world.Cell {
	opposite := world.Cell{X: d.Columns - 1 - at.X, Y: d.Rows - 1 - at.Y}
	cells := []world.Cell{at}
	if across {
		cells = append(cells, world.Cell{X: opposite.X, Y: at.Y})
	}
	if down {
		cells = append(cells, world.Cell{X: at.X, Y: opposite.Y})
	}
	if across && down {
		cells = append(cells, opposite)
	}
	return cells
}
