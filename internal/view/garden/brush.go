package garden

import (
	"image"

	"snake/internal/view/blocks"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// Art remembers the garden's drawings, each made when first needed. Its zero value is ready.
type Art struct {
	grounds  scene.Memo[groundKey, *scene.Mosaic]
	corners  scene.Memo[rimCorner, *scene.Drawing]
	walls    scene.Memo[wall, *scene.Drawing]
	signs    scene.Memo[sign, *scene.Drawing]
	plots    scene.Memo[plotKey, *scene.Mosaic]
	plans    scene.Memo[groundKey, *scene.Mosaic]
	specks   scene.Memo[speck, *scene.Drawing]
	cursors  scene.Memo[cursor, *scene.Drawing]
	pieces   scene.Memo[piece, *scene.Drawing]
	faces    scene.Memo[face, *scene.Drawing]
	tongues  scene.Memo[tongue, *scene.Drawing]
	dots     scene.Memo[dot, *scene.Drawing]
	props    scene.Memo[prop, *scene.Drawing]
	rings    scene.Memo[ring, *scene.Drawing]
	trophies scene.Memo[trophy, *scene.Drawing]

	tinyBoards blocks.Look // draws a board whose cells are too small for the garden
}

// subject is all that decides a drawing.
type subject interface {
	comparable
	drawing() *scene.Drawing
}

func draw[S subject](memo *scene.Memo[S, *scene.Drawing], s S) *scene.Drawing {
	const most = 1024
	return memo.Get(s, most, S.drawing)
}

// brush puts drawings on one board.
type brush struct {
	layout
	board   *world.Board
	canvas  *scene.Canvas
	art     *Art
	palette palette
}

func (a *Art) brush(c *scene.Canvas, room image.Rectangle, board *world.Board) brush {
	return brush{layoutIn(room, board), board, c, a, paletteOf(c.Theme().Name)}
}

func (b *brush) add(rect image.Rectangle, style scene.Style) {
	b.canvas.Add(scene.Shape{Rect: rect, Style: style})
}

// addWithin paints only the part of a drawing that lies in clip.
func (b *brush) addWithin(clip, rect image.Rectangle, drawing *scene.Drawing, loose bool) {
	clip = clip.Intersect(rect)
	if !clip.Empty() {
		b.canvas.Add(scene.Shape{Rect: rect, Clip: clip, Style: scene.Style{Drawing: drawing}, Loose: loose})
	}
}

// written puts a few characters on a style, if they could be read.
func (b *brush) written(style scene.Style, text string, cells float64) scene.Style {
	if b.side >= detailedSide {
		style.Text, style.TextSize = text, b.pixels(cells)
	}
	return style
}

// portalStyle has a colour for each pair, as letters are lost in a small cell.
func (b *brush) portalStyle(pair int) scene.Style {
	colour := b.palette.portalColour(pair)
	return scene.Style{Drawing: draw(&b.art.rings, ring{colour, b.palette.backdrop}), Ink: colour}
}
