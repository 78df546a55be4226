package game

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// button is a key on the screen, and what it does.
type button struct {
	widget.Button
	name  string // said while the pointer is on it
	press func()
}

func buttonAt(buttons []button, at image.Point) (button, bool) {
	for _, b := range buttons {
		if at.In(b.Rect) {
			return b, true
		}
	}
	return button{}, false
}

func drawButtons(c *scene.Canvas, buttons []button) {
	for _, b := range buttons {
		b.Button.Draw(c)
	}
}
