package garden

import (
	"image"
	"image/color"

	"snake/internal/view/blocks"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// Art remembers the garden's drawings, each made when it is first needed. Its zero value is ready.
type Art struct {
	blocks blocks.Look // stands in where cells are too small

	floors      scene.Memo[floorKey, *scene.Mosaic]
	editorViews scene.Memo[editorKey, *scene.Mosaic]
	preloads    scene.Memo[preloadKey, *scene.Preload]

	corners scene.Memo[rimCorner, *scene.Drawing]
	walls   scene.Memo[wall, *scene.Drawing]
	decals  scene.Memo[decal, *scene.Drawing]
	icons   scene.Memo[iconKey, *scene.Drawing]
	emblems scene.Memo[emblem, *scene.Drawing]
	twists  scene.Memo[twistKey, *scene.Drawing]
	cursors scene.Memo[cursor, *scene.Drawing]
	pieces  scene.Memo[piece, *scene.Drawing]
	faces   scene.Memo[face, *scene.Drawing]
	coils   scene.Memo[coil, *scene.Drawing]
	tongues scene.Memo[tongue, *scene.Drawing]
	snakes  scene.Memo[shortSnake, *scene.Drawing]
	dots    scene.Memo[dot, *scene.Drawing]
	items   scene.Memo[itemKey, *scene.Drawing]
	portals scene.Memo[portal, *scene.Drawing]
}

// drawable is a key that holds all that decides a drawing.
type drawable interface {
	comparable
	drawing() *scene.Drawing
}

// styleOf is the style that shows a key's drawing.
func styleOf[Key drawable](memo *scene.Memo[Key, *scene.Drawing], key Key) scene.Style {
	const most = 2048 // more than every skin of every theme needs
	return scene.Style{Drawing: memo.Get(key, most, Key.drawing)}
}

// painter puts drawings on one board.
type painter struct {
	layout
	board   *world.Board
	canvas  *scene.Canvas
	art     *Art
	palette palette
}

func (a *Art) painter(c *scene.Canvas, l layout, board look.Snapshot) *painter {
	colours := paletteOf(c.Theme().Name, board.Ground)
	if board.IsPuzzle() {
		colours.makeCountable()
	}
	return &painter{layout: l, board: board.Board, canvas: c, art: a, palette: colours}
}

// addWithin adds the part of a shape that lies in clip.
func (p *painter) addWithin(clip image.Rectangle, shape scene.Shape) {
	shape.Clip = clip.Intersect(shape.Rect)
	if !shape.Clip.Empty() {
		p.canvas.Add(shape)
	}
}

// addNumber writes a number in the middle of an area.
func (p *painter) addNumber(area image.Rectangle, number string, size int, ink color.RGBA) {
	shape := p.canvas.Counter(number, 0, 0, size, ink)
	shape.Rect = scene.Centred(area, shape.Rect.Dx(), shape.Rect.Dy())
	p.canvas.Add(shape)
}
