package versus

import (
	"image"

	"snake/internal/game/devices"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// drawNameTags puts the name of each seat beside its snake's head. People's tags are filled, so that they stand out.
func (g *game) drawNameTags(c *scene.Canvas) {
	const textSize = 22 // in points
	view := c.View()
	areaOf := g.CellAreas()
	for i, seat := range g.Seats {
		snake := g.World.Snake(i)
		if !snake.Alive() {
			continue
		}
		colour := c.Theme().Rivals[i]
		size, style := widget.Label(c, g.UI.Devices.SeatName(seat), max(view.Px(textSize), view.LeastText()))
		style.Fill = c.Theme().Surface
		style.Ink = colour
		style.Border = view.Px(2)
		style.Edge = colour
		if devices.IsPerson(seat) {
			style.Fill = colour
			style.Ink = c.Theme().Surface
			style.Edge = c.Theme().Surface
		}
		head := areaOf(snake.Head())
		c.Put(tagPlace(head, size, c.Window()), style)
	}
}

// tagPlace is above or below a head, on the side away from the countdown in the middle.
// It keeps to the head's half of the window, so that the tags of neighbours do not overlap.
func tagPlace(head image.Rectangle, size image.Point, window image.Rectangle) image.Rectangle {
	middle := window.Size().Div(2)
	gap := head.Dy() // The tail may be in the cell beside the head.
	top := head.Max.Y + gap
	if head.Min.Y < middle.Y {
		top = head.Min.Y - gap - size.Y
	}
	half := window
	if head.Min.X < middle.X {
		half.Max.X = middle.X - 1
	} else {
		half.Min.X = middle.X + 1
	}
	left := (head.Min.X + head.Max.X - size.X) / 2
	left = max(half.Min.X, min(left, half.Max.X-size.X))
	top = max(half.Min.Y, min(top, half.Max.Y-size.Y))
	return scene.RectAt(left, top, size.X, size.Y)
}
