package look

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// DrawArrow shows a game's Arrow, on the cell that the move leads to. The board's cells fill the area.
func DrawArrow(c *scene.Canvas, area image.Rectangle, game Game, board Snapshot) {
	const leastSide = 26 // in points
	if game.Arrow == world.None || len(board.Snakes[0].Body) == 0 {
		return
	}
	dir := game.Rotation.ToScreen(game.Arrow)
	next := board.Board.Adjacent(board.Snakes[0].Body[0].Cell, dir)
	cell := scene.GridCell(area, image.Pt(board.Board.Columns, board.Board.Rows), image.Point(next))
	side := max(cell.Dy()*2/3, c.View().Px(leastSide))

	// An arrow that is larger than its cell moves on a little, so that it does not cover the head.
	forwards := image.Point(world.Cell{}.Toward(dir))
	spill := max(0, side-cell.Dy()+1) / 2
	colours := c.Theme()
	c.Put(scene.Centred(cell, side, side).Add(forwards.Mul(spill)), scene.Style{
		Radius: side / 2, Fill: colours.Surface, Border: max(1, side/14), Edge: colours.Accent,
		Text: [...]string{"▲", "►", "▼", "◄"}[dir-world.North], TextSize: side * 3 / 5, Ink: colours.Accent,
	})
}
