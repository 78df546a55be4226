package garden

import (
	"image"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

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
