package garden

import (
	"image"
	"slices"
	"time"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// picture is a board that stands still, for a menu. Among rivals, its first snake is the one with that number.
func (a *Art) picture(board look.Snapshot, skins look.Skins, rival int) scene.Picture {
	still := stillAnimation(board)
	return func(c *scene.Canvas, area image.Rectangle) {
		p := a.painter(c, pictureLayout(area, board.Board), board)
		if p.side == 0 {
			p.drawInBlocks(board, skins)
			return
		}
		view := newBoardView(p, board, still, skins)
		if rival > 0 && len(view.snakes) > 0 {
			view.snakes[0].skin = rivalSkin(rival)
		}
		view.drawStill()
		view.Draw(c, time.Hour)
	}
}

// ThumbnailOn is a picture of a whole maze on a ground.
func (a *Art) ThumbnailOn(level *maze.Level, ground look.Ground) scene.Picture {
	start := look.Snake{Body: []world.Segment{{Cell: level.Start()}}}
	return a.thumbnail(look.Snapshot{Board: level.Board(), Ground: ground, Snakes: []look.Snake{start}})
}

// thumbnail is a picture of a whole board. Where its cells would be small, it is a plain map.
func (a *Art) thumbnail(snapshot look.Snapshot) scene.Picture {
	board := snapshot.Board
	detailed := a.picture(snapshot, look.SoloSkin, 0)
	return func(c *scene.Canvas, area image.Rectangle) {
		side := min(float64(area.Dx())/float64(board.Columns), float64(area.Dy())/float64(board.Rows))
		if side >= 1.4*leastSide {
			detailed(c, area)
			return
		}
		colours := paletteOf(c.Theme().Name, snapshot.Ground)
		build := func(floorKey) *scene.Mosaic { return minimap(board, colours) }
		mosaic := a.minimaps.Get(floorKey{a, board, colours.ground}, mostBoards, build)
		rect := scene.Centred(area, int(side*float64(board.Columns)), int(side*float64(board.Rows)))
		c.Put(rect, scene.Style{Mosaic: mosaic})
	}
}

// minimap is a mosaic of plain colours.
func minimap(board *world.Board, colours palette) *scene.Mosaic {
	return scene.NewMosaic(board, func(at world.Cell) scene.Style {
		switch board.GroundAt(at) {
		case world.Solid:
			return scene.Style{Fill: colours.wall.top}
		case world.Portal:
			endsHere := func(ends [2]world.Cell) bool { return slices.Contains(ends[:], at) }
			pair := slices.IndexFunc(board.Portals, endsHere)
			return scene.Style{Fill: colours.portalColour(pair)}
		}
		return scene.Style{Fill: colours.floor[1]}
	})
}
