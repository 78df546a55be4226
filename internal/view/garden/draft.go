package garden

import (
	"image"
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// DraftThumbnail is a picture of a maze or a puzzle that may have faults. It leaves out a portal with one end.
func (a *Art) DraftThumbnail(draft maze.Draft, ground look.Ground) scene.Picture {
	board := wallsOf(&draft)
	board.Wraps = true
	for number := 1; number <= maze.MaxPortals; number++ {
		if ends := draft.Find(maze.PortalTile(number)); len(ends) >= 2 {
			board.Portals = append(board.Portals, [2]world.Cell(ends))
			board.Ground[board.Index(ends[0])] = world.Portal
			board.Ground[board.Index(ends[1])] = world.Portal
		}
	}
	snapshot := look.Snapshot{Board: board, Ground: ground}
	hasFruit := slices.Contains(draft.Tiles, puzzle.Apple) || slices.Contains(draft.Tiles, puzzle.FlipFruit)
	for i, tile := range draft.Tiles {
		if item, isItem := look.PuzzleItem(tile); isItem {
			item.Cell = draft.CellAt(i)
			if item.Kind == look.OpenBurrow && hasFruit {
				item.Kind = look.ClosedBurrow
			}
			snapshot.Items = append(snapshot.Items, item)
		}
	}
	if starts := draft.Find(maze.Start); len(starts) > 0 {
		snapshot.Snakes = []look.Snake{{Body: []world.Segment{{Cell: starts[0]}}, Exact: draft.IsPuzzle}}
	}
	return a.thumbnail(snapshot)
}

// PieceIcon is a picture of a wall or of one of a puzzle's pieces, for a button.
func (a *Art) PieceIcon(tile maze.Tile) scene.Picture {
	item, _ := look.PuzzleItem(tile)
	return func(c *scene.Canvas, area image.Rectangle) {
		colours := paletteOf(c.Theme().Name, look.Lawn)
		c.Put(area, scene.Style{Radius: area.Dx() / 5, Fill: colours.floor[0]})
		if tile == maze.Wall {
			a.Icon(WallIcon, true)(c, area.Inset(area.Dx()/10))
		} else {
			c.Put(area, styleOf(&a.items, colours.itemKey(item)))
		}
	}
}

// wallsOf is a board that has only the walls of a draft.
func wallsOf(draft *maze.Draft) *world.Board {
	board := &world.Board{Columns: draft.Columns, Rows: draft.Rows, Ground: make([]world.Ground, len(draft.Tiles))}
	for i, tile := range draft.Tiles {
		if tile == maze.Wall {
			board.Ground[i] = world.Solid
		}
	}
	return board
}
