package garden

import (
	"image"
	"time"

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

// thumbnail is a picture of a whole board. It has the ground's own floor and walls however small its cells are,
// so that pictures side by side belong together.
func (a *Art) thumbnail(board look.Snapshot) scene.Picture {
	detailed := a.picture(board, look.SoloSkin, 0)
	return func(c *scene.Canvas, area image.Rectangle) {
		fitted := look.FitBoard(area, board.Board)
		if fitted.Dx() >= leastThumbnailSide*board.Board.Columns {
			detailed(c, area)
			return
		}
		a.painter(c, layout{area: fitted, bare: true}, board).drawMiniature(board)
	}
}

// drawMiniature fills the painter's area with cells that are not whole pixels.
// What lies on a cell spills over it, so that it can still be seen.
func (p *painter) drawMiniature(board look.Snapshot) {
	size := image.Pt(p.board.Columns, p.board.Rows)
	side := min(leastThumbnailSide, max(3, 2*p.area.Dx()/size.X))
	put := func(at world.Cell, style scene.Style) {
		cell := scene.GridCell(p.area, size, image.Point(at))
		p.addWithin(p.area, scene.Shape{Rect: scene.Centred(cell, side, side), Style: style})
	}
	p.drawFloor()
	for _, item := range board.Items {
		put(item.Cell, p.itemStyle(item))
	}
	for pair, ends := range p.board.Portals {
		for _, end := range ends {
			put(end, styleOf(&p.art.portals, portal{p.palette.portalColour(pair)}))
		}
	}
	for _, snake := range board.Snakes {
		put(snake.Body[0].Cell, styleOf(&p.art.coils, coil{p.palette.solo}))
	}
}
