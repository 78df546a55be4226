package blocks

import (
	"image"
	"image/color"
	"strconv"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/world"
)

// painter draws the parts of one board.
type painter struct {
	grid
	canvas  *scene.Canvas
	colours *theme.Theme
	palette palette
}

func newPainter(c *scene.Canvas, g grid) painter {
	return painter{grid: g, canvas: c, colours: c.Theme(), palette: paletteOf(c.Theme())}
}

func (l *Look) drawWorld(c *scene.Canvas, game look.Game) {
	snapshot := game.Snapshot()
	p := newPainter(c, placeBoard(c, snapshot.Board, game.Stretched))
	if !game.Stretched {
		p.drawRim(snapshot.Board)
	}
	l.drawWalls(p, snapshot.Board)
	p.drawPieces(snapshot, l.stripedSkins(skinsOf(game.Skins, c.Theme())))
	if game.Stretched && !snapshot.Board.Wraps {
		p.drawFrame(p.area, p.px(4), p.colours.Wall)
	}
	l.drawShields(p, snapshot)
	p.drawCrashes(snapshot)
	look.DrawArrow(c, p.area, game, snapshot)
}

// drawShields marks each assisted snake behind its head, where the mark hides no number.
func (l *Look) drawShields(p painter, snapshot look.Snapshot) {
	for i, snake := range snapshot.Snakes {
		if snapshot.Assisted[i] && len(snake.Body) > 1 {
			l.emblemPicture(shield)(p.canvas, p.square(snake.Body[1].Cell))
		}
	}
}

// DrawSnapshot draws a board over an area, with a skin for each snake.
func (l *Look) DrawSnapshot(c *scene.Canvas, area image.Rectangle, snapshot look.Snapshot, skins []Skin) {
	side := float64(area.Dx()) / float64(snapshot.Board.Columns)
	p := newPainter(c, gridOver(area, snapshot.Board, side))
	p.drawRim(snapshot.Board)
	c.Put(area, scene.Style{Fill: p.colours.Board})
	l.drawWalls(p, snapshot.Board)
	p.drawPieces(snapshot, skins)
	p.drawCrashes(snapshot)
}

// wallsKey is all that decides the mosaic of a board's walls.
type wallsKey struct {
	board       *world.Board
	floor, wall color.RGBA
}

func (k wallsKey) mosaic() *scene.Mosaic {
	return scene.NewMosaic(k.board, func(at world.Cell) scene.Style {
		if k.board.GroundAt(at) == world.Solid {
			return scene.Style{Fill: k.wall}
		}
		return scene.Style{Fill: k.floor}
	})
}

func (l *Look) drawWalls(p painter, board *world.Board) {
	const mostBoards = 32
	if board.Ground != nil {
		key := wallsKey{board, p.colours.Board, p.colours.Wall}
		p.canvas.Put(p.area, scene.Style{Mosaic: l.walls.Get(key, mostBoards, wallsKey.mosaic)})
	}
}

// drawPieces draws the portals, the snakes and the items.
func (p painter) drawPieces(snapshot look.Snapshot, skins []Skin) {
	p.drawPortals(snapshot.Board)
	p.drawItems(snapshot.Items, true)
	for i, skin := range skins[:min(len(skins), len(snapshot.Snakes))] {
		if snapshot.Snakes[i].Dead() && len(snapshot.Snakes) > 1 {
			skin = skin.fallen()
		}
		p.drawSnake(&snapshot.Snakes[i], skin)
	}
	p.drawItems(snapshot.Items, false)
	if snapshot.InBurrow() {
		head := snapshot.Snakes[0].Body[0].Cell
		p.canvas.Put(p.cell(head), scene.Style{Fill: p.colours.Board})
		p.canvas.Put(p.square(head), p.itemStyle(world.Item{Kind: look.OpenBurrow}))
	}
}

// drawItems draws either the fixed items, which lie below a snake, or all the others.
func (p painter) drawItems(items []world.Item, fixed bool) {
	for _, item := range items {
		if look.TypeOf(item.Kind).Fixed == fixed {
			p.canvas.Put(p.square(item.Cell), p.itemStyle(item))
		}
	}
}

func (p painter) drawPortals(board *world.Board) {
	for i, pair := range board.Portals {
		for _, end := range pair {
			p.canvas.Put(p.square(end), p.portalStyle(i+1))
		}
	}
}

func (p painter) portalStyle(number int) scene.Style {
	ring := scene.Style{
		Form: scene.Disc, Fill: p.colours.Board, Border: 4, Edge: p.colours.Portal, Ink: p.colours.Portal,
	}
	return p.marked(p.sized(ring), strconv.Itoa(number))
}

func (p painter) drawSnake(snake *look.Snake, skin Skin) {
	if len(snake.Body) == 0 {
		return
	}
	head := snake.Body[0].Cell
	p.drawSegment(head, p.headStyle(skin))
	body := p.sized(scene.Style{Form: skin.Form, Radius: 2})
	for i := 1; i < len(snake.Body); i++ {
		body.Fill = skin.Body[i%2]
		if skin.Hollow {
			body.Edge = body.Fill
			body.Fill = p.colours.Board
			body.Border = p.px(9)
		}
		p.drawSegment(snake.Body[i].Cell, body)
	}
	// A snake with no body yet needs an arrow to show its heading.
	if len(snake.Body) == 1 && snake.Heading != world.None {
		arrow := string([]rune("▲►▼◄")[snake.Heading-world.North])
		p.canvas.Put(p.cell(head.Toward(snake.Heading)), p.marked(scene.Style{Ink: skin.Head}, arrow))
	}
}

func (p painter) drawSegment(at world.Cell, style scene.Style) {
	p.canvas.Add(scene.Shape{Rect: p.cell(at), Style: style, Loose: true, Bare: true})
}

func (p painter) headStyle(skin Skin) scene.Style {
	style := scene.Style{Radius: 8, Fill: skin.Head, Border: 2, Edge: skin.HeadEdge, Ink: p.colours.Board}
	return p.marked(p.sized(style), skin.Mark)
}

func (p painter) drawRim(board *world.Board) {
	if board.Wraps {
		p.drawFrame(p.area.Inset(-1), 1, p.colours.Outline)
		return
	}
	width := rimWidth(p.canvas.View())
	p.drawFrame(p.area.Inset(-width), width, p.colours.Wall)
}

// drawFrame lines the inside of an area.
func (p painter) drawFrame(area image.Rectangle, width int, colour color.RGBA) {
	inner := area.Inset(width)
	style := scene.Style{Fill: colour}
	p.canvas.Put(image.Rect(area.Min.X, area.Min.Y, area.Max.X, inner.Min.Y), style)
	p.canvas.Put(image.Rect(area.Min.X, inner.Max.Y, area.Max.X, area.Max.Y), style)
	p.canvas.Put(image.Rect(area.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), style)
	p.canvas.Put(image.Rect(inner.Max.X, inner.Min.Y, area.Max.X, inner.Max.Y), style)
}

func (p painter) drawCrashes(snapshot look.Snapshot) {
	for _, snake := range snapshot.Snakes {
		if snake.Dead() && len(snake.Body) > 0 {
			p.drawCrash(snapshot.Board, snake.Crash.At)
		}
	}
}

// drawCrash marks what a snake hit: a cell, or the stretch of wall in front of its head.
func (p painter) drawCrash(board *world.Board, at world.Cell) {
	if !board.Contains(at) {
		p.canvas.Put(p.slot(at).Inset(-p.px(12)).Intersect(p.area), scene.Style{Fill: p.colours.Alert})
		return
	}
	mark := p.square(at)
	p.canvas.Put(mark, p.sized(scene.Style{
		Form: scene.Disc, Fill: p.colours.Alert, Border: 2, Edge: p.colours.Board,
		Text: "×", TextSize: mark.Dy(), Ink: p.colours.Board,
	}))
}
