package main

import (
	"image"
	"image/color"
	"time"

	"snake/internal/rig"
)

// chaseApples plays Classic by looking at the screen, for so many seconds.
func chaseApples(p *rig.Program, f *film, seconds int) {
	const halfCell = 21
	headEdge, apple := color.RGBA{0, 100, 0, 255}, color.RGBA{220, 20, 60, 255}
	last := rig.Keycode(0)
	for end := time.Now().Add(time.Duration(seconds) * time.Second); time.Now().Before(end); f.record(p, interval) {
		picture := p.Picture()
		way, key := middleOf(picture, apple).Sub(middleOf(picture, headEdge)), last
		switch {
		case way.X > halfCell && last != rig.ArrowLeft:
			key = rig.ArrowRight
		case way.X < -halfCell && last != rig.ArrowRight:
			key = rig.ArrowLeft
		case way.Y > halfCell && last != rig.ArrowUp:
			key = rig.ArrowDown
		case way.Y < -halfCell && last != rig.ArrowDown:
			key = rig.ArrowUp
		}
		if key != last {
			p.Tap(key)
			last = key
		}
	}
}

// middleOf is the middle of all that has a colour.
func middleOf(picture *image.RGBA, c color.RGBA) image.Point {
	box := boundsWhere(picture.Rect, func(x, y int) bool { return picture.RGBAAt(x, y) == c })
	return box.Min.Add(box.Max).Div(2)
}
