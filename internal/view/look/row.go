package look

import (
	"image"
	"image/color"

	"snake/internal/view/scene"
)

// Row is a line of texts and pictures, such as the score line above a board.
type Row struct {
	canvas *scene.Canvas
	parts  []rowPart
	width  int
}

// rowPart is a text or a picture. Its rectangle counts from the left end and the middle of the row.
type rowPart struct {
	shape   scene.Shape
	picture scene.Picture
}

// NewRow starts an empty row.
func NewRow(c *scene.Canvas) *Row { return &Row{canvas: c} }

// Width is the width of all that has been added, in pixels.
func (r *Row) Width() int { return r.width }

// Gap adds a space, unless the row is still empty.
func (r *Row) Gap(pixels int) {
	if r.width > 0 {
		r.width += pixels
	}
}

// Text adds a text that stays the same during a game.
func (r *Row) Text(text string, size int, ink color.RGBA) {
	r.add(rowPart{shape: r.canvas.Text(text, r.width, 0, size, ink)})
}

// Counter adds a text whose numbers change during a game.
func (r *Row) Counter(text string, size int, ink color.RGBA) {
	r.add(rowPart{shape: r.canvas.Counter(text, r.width, 0, size, ink)})
}

// Plate adds a text that stands out, in dark letters on a colour.
func (r *Row) Plate(text string, size int, fill color.RGBA) {
	padding := size / 3
	letters := r.canvas.Counter(text, r.width+padding, 0, size, r.canvas.Theme().AccentInk)
	plate := scene.Centred(letters.Rect, letters.Rect.Dx()+2*padding, size*4/3)
	r.add(rowPart{shape: scene.Shape{Rect: plate, Style: scene.Style{Radius: padding, Fill: fill}}})
	r.add(rowPart{shape: letters})
	r.width = plate.Max.X
}

// Clock adds a time, which is on a plate while the last seconds are counted.
func (r *Row) Clock(text string, size int, ink color.RGBA, urgent bool) {
	if urgent {
		r.Plate(text, size, r.canvas.Theme().Alert)
	} else {
		r.Counter(text, size, ink)
	}
}

// Picture adds a picture.
func (r *Row) Picture(picture scene.Picture, width, height int) {
	r.add(rowPart{shape: scene.Shape{Rect: scene.RectAt(r.width, -height/2, width, height)}, picture: picture})
}

// Icons adds square pictures, a little apart.
func (r *Row) Icons(icons []scene.Picture, side int) {
	for i, icon := range icons {
		if i > 0 {
			r.Gap(side / 6)
		}
		r.Picture(icon, side, side)
	}
}

func (r *Row) add(part rowPart) {
	r.parts = append(r.parts, part)
	r.width = part.shape.Rect.Max.X
}

// Draw puts the row on the canvas. It begins at left, and is centred on the row of pixels at middle.
func (r *Row) Draw(left, middle int) {
	for _, part := range r.parts {
		part.shape.Rect = part.shape.Rect.Add(image.Pt(left, middle))
		if part.picture != nil {
			part.picture(r.canvas, part.shape.Rect)
		} else {
			r.canvas.Add(part.shape)
		}
	}
}
