package scene

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"snake/internal/world"
)

// Fit is how a board is laid in the window.
type Fit uint8

// The fits.
const (
	Stretched Fit = iota // over the whole window
	Framed               // in square cells, with a strip above and below for text
)

// Board draws a world in the blocks look, with a skin for each snake.
func (c *Canvas) Board(w *world.World, fit Fit, skins ...Skin) {
	g, t := c.place(w.Board(), fit), TableauOf(w)
	if fit == Framed {
		c.rim(g, t.Board)
	}
	c.blocks(g, t, skins)
	if fit == Stretched && !t.Board.Wraps {
		c.frame(g.area, g.px(4), Look{Fill: c.theme.Wall})
	}
	c.crashes(g, t)
}

// Blocks draws a tableau in that look over an area, which must be bare.
func (c *Canvas) Blocks(area image.Rectangle, t Tableau, skins ...Skin) {
	g := gridOver(area, t.Board, float64(area.Dx())/float64(t.Board.Columns))
	c.rim(g, t.Board)
	c.add(area, Look{Fill: c.theme.Board})
	c.blocks(g, t, skins)
	c.crashes(g, t)
}

func (c *Canvas) blocks(g grid, t Tableau, skins []Skin) {
	c.ground(g, t.Board)
	for i, skin := range skins[:min(len(skins), len(t.Snakes))] {
		if t.Snakes[i].Dead() && len(t.Snakes) > 1 {
			skin = skin.fallen()
		}
		c.snake(g, &t.Snakes[i], skin)
	}
	for _, item := range t.Items {
		c.add(g.square(item.Cell), c.itemLook(g, item))
	}
}

func (c *Canvas) itemLook(g grid, item world.Item) Look {
	switch item.Kind {
	case world.BonusFruit:
		return g.marked(g.sized(c.theme.Bonus), strconv.Itoa(item.Number))
	case world.WarpFruit:
		return g.marked(Look{Form: Disc, Fill: c.theme.Portal, Ink: c.theme.Board}, string(rune('A'+item.Number)))
	case world.BadFruit:
		return g.marked(g.sized(Look{Form: Disc, Fill: c.theme.Board, Border: 3, Edge: c.theme.Alert, Ink: c.theme.Alert}), "×")
	case world.Key:
		return g.marked(Look{Form: Diamond, Fill: c.theme.Bonus.Fill, Ink: c.theme.Board}, string(rune('A'+item.Number)))
	case world.LockedApple:
		return g.marked(g.sized(Look{Radius: 4, Fill: c.theme.Apple.Fill, Border: 6, Edge: c.theme.Wall, Ink: c.theme.Text}), string(rune('A'+item.Number)))
	case world.Stone:
		return g.sized(Look{Radius: 8, Fill: c.theme.Wall})
	case world.ShedSkin:
		return g.sized(Look{Radius: 8, Fill: c.theme.Board, Border: 5, Edge: c.theme.Wall})
	}
	return g.sized(c.theme.Apple)
}

// CrashArea is where Board shows a crash and the head beside it, if there is one.
func CrashArea(w *world.World, fit Fit, view View, theme Theme) (area image.Rectangle) {
	scratch := Canvas{view: view, theme: theme}
	g := scratch.place(w.Board(), fit)
	for i := range w.Snakes() {
		if s := w.Snake(i); !s.Alive() && s.Len() > 0 {
			slot := g.slot(s.Crash().At)
			area = slot.Inset(-slot.Dy())
		}
	}
	return area
}

func (c *Canvas) place(board *world.Board, fit Fit) grid {
	if fit == Framed {
		return c.frameBoard(board)
	}
	return c.stretch(board)
}

func (c *Canvas) stretch(board *world.Board) grid {
	area := c.window()
	if c.theme.PlateFade == 0 {
		area.Min.Y = c.reserveStrip()
	}
	return grid{area, board.Columns, board.Rows, c.view.cell() / nominalCell, false}
}

// frameBoard lays a board in the middle of the window.
func (c *Canvas) frameBoard(board *world.Board) grid {
	room := c.ReserveStrips().Inset(c.rimWidth())
	side := min(float64(room.Dx())/float64(board.Columns), float64(room.Dy())/float64(board.Rows))
	if side >= tinyCell { // otherwise too much of the window would go to waste
		side = math.Floor(side)
	}
	area := centred(room, int(side*float64(board.Columns)), int(side*float64(board.Rows)))
	return gridOver(area, board, side)
}

func gridOver(area image.Rectangle, board *world.Board, side float64) grid {
	return grid{area, board.Columns, board.Rows, side / nominalCell, side < tinyCell}
}

func (c *Canvas) rimWidth() int { return scaled(3, c.view.cell()/nominalCell) }

func (c *Canvas) rim(g grid, board *world.Board) {
	if board.Wraps {
		c.frame(g.area.Inset(-1), 1, Look{Fill: c.theme.Outline})
	} else {
		c.frame(g.area.Inset(-c.rimWidth()), c.rimWidth(), Look{Fill: c.theme.Wall})
	}
}

// wallsKey is all that decides the mosaic of a board's walls.
type wallsKey struct {
	board       *world.Board
	floor, wall color.RGBA
}

func (k wallsKey) mosaic() *Mosaic {
	return NewMosaic(k.board, func(at world.Cell) Look {
		if k.board.GroundAt(at) == world.Solid {
			return Look{Fill: k.wall}
		}
		return Look{Fill: k.floor}
	})
}

// ground draws the walls and the portals.
func (c *Canvas) ground(g grid, board *world.Board) {
	const mostBoards = 32
	if board.Ground != nil {
		c.add(g.area, Look{Mosaic: c.walls.Get(wallsKey{board, c.theme.Board, c.theme.Wall}, mostBoards, wallsKey.mosaic)})
	}
	ring := g.sized(Look{Form: Disc, Fill: c.theme.Board, Border: 4, Edge: c.theme.Portal, Ink: c.theme.Portal})
	for i, pair := range board.Portals {
		for _, end := range pair {
			c.add(g.square(end), g.marked(ring, string(rune('A'+i))))
		}
	}
}

func (c *Canvas) snake(g grid, s *Snake, skin Skin) {
	if len(s.Body) == 0 {
		return
	}
	head := s.Body[0].Cell
	c.addTile(g.cell(head), c.head(g, skin))
	body := g.sized(Look{Form: skin.Form, Radius: 2})
	for i := 1; i < len(s.Body); i++ {
		body.Fill = skin.Body[i%2]
		if skin.Hollow {
			body.Fill, body.Edge, body.Border = c.theme.Board, body.Fill, g.px(9)
		}
		c.addTile(g.cell(s.Body[i].Cell), body)
	}
	if len(s.Body) == 1 && s.Heading != world.None { // there is no body yet to show the way
		arrow := string([]rune("▲►▼◄")[s.Heading-world.North])
		c.add(g.cell(head.Toward(s.Heading)), g.marked(Look{Ink: skin.Head}, arrow))
	}
}

func (c *Canvas) head(g grid, skin Skin) Look {
	return g.marked(g.sized(Look{Radius: 8, Fill: skin.Head, Border: 2, Edge: skin.HeadEdge, Ink: c.theme.Board}), skin.Mark)
}

// frame lines the inside of an area.
func (c *Canvas) frame(area image.Rectangle, width int, look Look) {
	inner := area.Inset(width)
	c.add(image.Rect(area.Min.X, area.Min.Y, area.Max.X, inner.Min.Y), look)
	c.add(image.Rect(area.Min.X, inner.Max.Y, area.Max.X, area.Max.Y), look)
	c.add(image.Rect(area.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), look)
	c.add(image.Rect(inner.Max.X, inner.Min.Y, area.Max.X, inner.Max.Y), look)
}

func (c *Canvas) crashes(g grid, t Tableau) {
	for _, s := range t.Snakes {
		if s.Dead() && len(s.Body) > 0 {
			c.crash(g, t.Board, s.Crash.At)
		}
	}
}

// crash marks what a snake hit: a cell, or the stretch of wall before its head.
func (c *Canvas) crash(g grid, board *world.Board, at world.Cell) {
	if board.Contains(at) {
		mark := g.square(at)
		c.add(mark, g.sized(Look{
			Form: Disc, Fill: c.theme.Alert, Border: 2, Edge: c.theme.Board,
			Text: "×", TextSize: mark.Dy(), Ink: c.theme.Board,
		}))
		return
	}
	c.add(g.slot(at).Inset(-g.px(12)).Intersect(g.area), Look{Fill: c.theme.Alert})
}
