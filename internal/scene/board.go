package scene

import (
	"image"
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

// Board draws a world, with a skin for each snake.
func (c *Canvas) Board(w *world.World, fit Fit, skins ...Skin) {
	g := c.place(w.Board(), fit)
	if fit == Framed {
		c.rim(g, w.Board())
	}
	c.ground(g, w.Board())
	for i, skin := range skins {
		if !w.Snake(i).Alive() && len(skins) > 1 {
			skin = skin.fallen()
		}
		c.snake(g, w.Snake(i), skin)
	}
	if apple, ok := w.Apple(); ok {
		c.add(g.square(apple), g.sized(c.theme.Apple))
	}
	if bonus, worth := w.Bonus(); worth > 0 {
		c.add(g.square(bonus), g.marked(g.sized(c.theme.Bonus), strconv.Itoa(worth)))
	}
	if fit == Stretched && !w.Board().Wraps {
		c.frame(g.area, g.px(4), Look{Fill: c.theme.Wall})
	}
	for i := range skins {
		c.crash(g, w.Board(), w.Snake(i))
	}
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
	c.framed = true
	strip, rim := c.reserveStrip(), c.rimWidth()
	room := image.Rect(rim, strip+rim, c.view.Pixels.X-rim, c.view.Pixels.Y-strip-rim)
	side := min(float64(room.Dx())/float64(board.Columns), float64(room.Dy())/float64(board.Rows))
	if side >= tinyCell { // otherwise too much of the window would go to waste
		side = math.Floor(side)
	}
	area := centred(room, int(side*float64(board.Columns)), int(side*float64(board.Rows)))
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

// ground draws the walls, a run at a time, and the portals.
func (c *Canvas) ground(g grid, board *world.Board) {
	var run image.Rectangle
	for i, ground := range board.Ground {
		at := board.CellAt(i)
		if ground == world.Solid {
			run = run.Union(g.slot(at))
		}
		if ground != world.Solid || at.X == board.Columns-1 {
			c.add(run, Look{Fill: c.theme.Wall})
			run = image.Rectangle{}
		}
	}
	ring := g.sized(Look{Form: Disc, Fill: c.theme.Board, Border: 4, Edge: c.theme.Portal, Ink: c.theme.Portal})
	for i, pair := range board.Portals {
		for _, end := range pair {
			c.add(g.square(end), g.marked(ring, string(rune('A'+i))))
		}
	}
}

func (c *Canvas) snake(g grid, s *world.Snake, skin Skin) {
	if s.Len() == 0 {
		return
	}
	c.addTile(g.cell(s.Head()), c.head(g, skin))
	body := g.sized(Look{Form: skin.Form, Radius: 2})
	for i := 1; i < s.Len(); i++ {
		body.Fill = skin.Body[i%2]
		if skin.Hollow {
			body.Fill, body.Edge, body.Border = c.theme.Board, body.Fill, g.px(9)
		}
		c.addTile(g.cell(s.At(i)), body)
	}
	if s.Len() == 1 && s.Heading() != world.None { // there is no body yet to show the way
		arrow := string([]rune("▲►▼◄")[s.Heading()-world.North])
		c.add(g.cell(s.Head().Toward(s.Heading())), g.marked(Look{Ink: skin.Head}, arrow))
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

// crash marks what a snake hit: a cell, or the stretch of wall before its head.
func (c *Canvas) crash(g grid, board *world.Board, s *world.Snake) {
	if s.Alive() || s.Len() == 0 {
		return
	}
	at := s.Crash().At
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
