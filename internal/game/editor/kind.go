package editor

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
)

// SwitchKind makes a maze into a puzzle, or a puzzle into a maze. Switching straight back loses nothing.
func (e *Editor) SwitchKind() {
	original := e.history.beforeRun(kindRun, *e.draft)
	switch {
	case original.IsPuzzle != e.draft.IsPuzzle:
		e.change(original, kindRun)
	case original.IsPuzzle:
		e.change(asMaze(original), kindRun)
	default:
		e.change(asPuzzle(original), kindRun)
	}
}

// IsMadeFrom reports whether a puzzle is only what SwitchKind makes of a maze, so that the maze has all of its work.
func IsMadeFrom(made, original maze.Draft) bool { return asPuzzle(original).Equal(made) }

// asMaze takes the pieces away.
func asMaze(d maze.Draft) maze.Draft {
	d.IsPuzzle = false
	d = d.Stretched(d.Columns, d.Rows) // a maze cannot be as small as a puzzle
	for i, tile := range d.Tiles {
		if tile != maze.Wall && tile != maze.Start && tile.Portal() == 0 {
			d.Tiles[i] = maze.Floor
		}
	}
	return d
}

// asPuzzle puts a burrow on the last cell of floor.
func asPuzzle(d maze.Draft) maze.Draft {
	d = d.Clone()
	d.IsPuzzle = true
	if floor := d.Find(maze.Floor); len(floor) > 0 {
		d.Set(floor[len(floor)-1], puzzle.Burrow)
	}
	return d
}
