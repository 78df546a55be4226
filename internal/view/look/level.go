package look

import (
	"image"
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// MazeSnapshot is the start of a maze.
func MazeSnapshot(level *maze.Level, ground Ground) Snapshot {
	start := Snake{Body: []world.Segment{{Cell: level.Start()}}}
	return Snapshot{Board: level.Board(), Ground: ground, Snakes: []Snake{start}}
}

// DraftSnapshot is the start of a maze or a puzzle that may have faults. It leaves out a portal with one end.
func DraftSnapshot(draft maze.Draft, ground Ground) Snapshot {
	board := WallsOf(&draft)
	board.Wraps = true
	for number := 1; number <= maze.MaxPortals; number++ {
		if ends := draft.Find(maze.PortalTile(number)); len(ends) >= 2 {
			board.Portals = append(board.Portals, [2]world.Cell(ends))
			board.Ground[board.Index(ends[0])] = world.Portal
			board.Ground[board.Index(ends[1])] = world.Portal
		}
	}
	snapshot := Snapshot{Board: board, Ground: ground}
	hasFruit := slices.Contains(draft.Tiles, puzzle.Apple) || slices.Contains(draft.Tiles, puzzle.FlipFruit)
	for i, tile := range draft.Tiles {
		if item, isItem := PuzzleItem(tile); isItem {
			item.Cell = draft.CellAt(i)
			if item.Kind == OpenBurrow && hasFruit {
				item.Kind = ClosedBurrow
			}
			snapshot.Items = append(snapshot.Items, item)
		}
	}
	if starts := draft.Find(maze.Start); len(starts) > 0 {
		snapshot.Snakes = []Snake{{Body: []world.Segment{{Cell: starts[0]}}, Exact: draft.IsPuzzle}}
	}
	return snapshot
}

// WallsOf is a board that has only the walls of a draft.
func WallsOf(draft *maze.Draft) *world.Board {
	board := &world.Board{Columns: draft.Columns, Rows: draft.Rows, Ground: make([]world.Ground, len(draft.Tiles))}
	for i, tile := range draft.Tiles {
		if tile == maze.Wall {
			board.Ground[i] = world.Solid
		}
	}
	return board
}

// FitBoard is the largest rectangle with a board's proportions, in the middle of an area.
func FitBoard(area image.Rectangle, board *world.Board) image.Rectangle {
	width := min(area.Dx(), area.Dy()*board.Columns/board.Rows)
	height := min(area.Dy(), area.Dx()*board.Rows/board.Columns)
	return scene.Centred(area, width, height)
}

// EditorView is the part of a maze or a puzzle that the editor shows.
type EditorView struct {
	Draft   *maze.Draft // keeps its address for as long as it is unchanged
	Report  *maze.Report
	Ground  Ground
	Cells   image.Rectangle // the columns and rows in view
	Area    image.Rectangle // where they are, in squares of whole pixels
	Cursors []world.Cell    // the real cursor first, and then its mirror images
	Pressed bool
}
