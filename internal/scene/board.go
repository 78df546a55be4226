package scene

import "snake/internal/world"

// Board draws a world, stretched to fill the window.
func (c *Canvas) Board(w *world.World, skin Skin) {
	g := grid{c.window(), w.Board().Columns, w.Board().Rows, c.view.cell() / nominalCell}
	c.snake(g, w.Snake(0), skin)
	if apple, ok := w.Apple(); ok {
		c.add(g.square(apple), Look{Form: Disc, Fill: c.theme.Apple})
	}
}

func (c *Canvas) snake(g grid, s *world.Snake, skin Skin) {
	c.addTile(g.cell(s.Head()), Look{Radius: g.px(8), Fill: skin.Head, Border: g.px(2), Edge: skin.HeadEdge})
	for i := 1; i < s.Len(); i++ {
		c.addTile(g.cell(s.At(i)), Look{Radius: g.px(2), Fill: skin.Body[i%2]})
	}
}
