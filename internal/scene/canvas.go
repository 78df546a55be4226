package scene

import (
	"image"

	"snake/internal/typeface"
)

// Canvas builds scenes, one after another.
type Canvas struct {
	font  *typeface.Font
	view  View
	theme Theme
	scene Scene

	strip  int  // the height that the board has left for the score line
	framed bool // it has left as much at the bottom
}

// NewCanvas makes a canvas that measures text in the given font.
func NewCanvas(font *typeface.Font) *Canvas { return &Canvas{font: font} }

// Begin starts an empty scene, in the memory of the one before.
func (c *Canvas) Begin(view View, theme Theme) {
	scene := Scene{Size: view.Pixels, Background: theme.Board, Shapes: c.scene.Shapes[:0]}
	*c = Canvas{font: c.font, view: view, theme: theme, scene: scene}
}

// Scene is what has been drawn. It is valid until the next Begin.
func (c *Canvas) Scene() *Scene { return &c.scene }

func (c *Canvas) window() image.Rectangle { return image.Rectangle{Max: c.view.Pixels} }

func (c *Canvas) add(rect image.Rectangle, look Look) { c.addShape(Shape{Rect: rect, Look: look}) }

func (c *Canvas) addTile(rect image.Rectangle, look Look) { c.addShape(Shape{rect, look, true}) }

func (c *Canvas) addShape(shape Shape) {
	if shape.Rect.Overlaps(c.window()) {
		c.scene.Shapes = append(c.scene.Shapes, shape)
	}
}
