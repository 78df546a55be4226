package scene

import (
	"image"

	"snake/internal/world"
)

// Board draws a world, with a skin for each snake.
func (c *Canvas) Board(w *world.World, skins ...Skin) {
	g := c.place(w.Board())
	for i, skin := range skins {
		c.snake(g, w.Snake(i), skin)
	}
	if apple, ok := w.Apple(); ok {
		c.add(g.square(apple), g.sized(c.theme.Apple))
	}
	if !w.Board().Wraps {
		c.frame(g.area, g.px(4), Look{Fill: c.theme.Wall})
	}
	for i := range skins {
		c.crash(g, w.Snake(i))
	}
}

// place stretches the board over the window.
func (c *Canvas) place(board *world.Board) grid {
	area := c.window()
	if c.theme.PlateFade == 0 {
		area.Min.Y = c.reserveStrip()
	}
	return grid{area, board.Columns, board.Rows, c.view.cell() / nominalCell}
}

func (c *Canvas) snake(g grid, s *world.Snake, skin Skin) {
	c.addTile(g.cell(s.Head()), g.sized(Look{Radius: 8, Fill: skin.Head, Border: 2, Edge: skin.HeadEdge}))
	body := g.sized(Look{Radius: 2})
	for i := 1; i < s.Len(); i++ {
		body.Fill = skin.Body[i%2]
		c.addTile(g.cell(s.At(i)), body)
	}
}

// frame lines the inside of an area.
func (c *Canvas) frame(area image.Rectangle, width int, look Look) {
	inner := area.Inset(width)
	c.add(image.Rect(area.Min.X, area.Min.Y, area.Max.X, inner.Min.Y), look)
	c.add(image.Rect(area.Min.X, inner.Max.Y, area.Max.X, area.Max.Y), look)
	c.add(image.Rect(area.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), look)
	c.add(image.Rect(inner.Max.X, inner.Min.Y, area.Max.X, inner.Max.Y), look)
}

// crash marks what a snake hit: a cell, or the stretch of wall before its head.
func (c *Canvas) crash(g grid, s *world.Snake) {
	if s.Alive() {
		return
	}
	at := s.Crash().At
	c.keepInView = g.slot(s.Head()).Union(g.slot(at))
	if g.slot(at).In(g.area) {
		mark := g.square(at)
		c.add(mark, g.sized(Look{
			Form: Disc, Fill: c.theme.Alert, Border: 2, Edge: c.theme.Board,
			Text: "×", TextSize: mark.Dy(), Ink: c.theme.Board,
		}))
		return
	}
	c.add(g.slot(at).Inset(-g.px(12)).Intersect(g.area), Look{Fill: c.theme.Alert})
}
