package main

import (
	"image"
	"image/color"

	"snake/tools/rig"
)

// chaser plays Classic by looking at the screen.
type chaser struct {
	game *rig.Program
	last rig.Keycode
}

// steer turns towards the apple.
func (c *chaser) steer(picture *image.RGBA) {
	const halfCell = 21
	headEdge, apple := color.RGBA{0, 100, 0, 255}, color.RGBA{220, 20, 60, 255}
	way := middleOf(picture, apple).Sub(middleOf(picture, headEdge))
	key := c.last
	switch {
	case way.X > halfCell && c.last != rig.ArrowLeft:
		key = rig.ArrowRight
	case way.X < -halfCell && c.last != rig.ArrowRight:
		key = rig.ArrowLeft
	case way.Y > halfCell && c.last != rig.ArrowUp:
		key = rig.ArrowDown
	case way.Y < -halfCell && c.last != rig.ArrowDown:
		key = rig.ArrowUp
	}
	if key != c.last {
		c.game.Tap(key)
		c.last = key
	}
}

// middleOf is the middle of all that has a colour.
func middleOf(picture *image.RGBA, c color.RGBA) image.Point {
	box := boundsOf(pixelsWhere(picture.Rect, func(x, y int) bool { return picture.RGBAAt(x, y) == c }))
	return box.Min.Add(box.Max).Div(2)
}
