package daily

import (
	"image"
	"image/color"

	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// frame is what the full-window screens of this package share: a heading, a body, and a line of hints.
type frame struct {
	unit float64 // the pixels in a point

	back, heading, body, footer image.Rectangle
}

// layOutFrame keeps 5% from the edges of the window, since a television may crop that.
func layOutFrame(view scene.View) frame {
	margin := view.Pixels.Div(20)
	safe := image.Rectangle{Min: margin, Max: view.Pixels.Sub(margin)}
	f := frame{unit: min(float64(safe.Dx())/520, float64(safe.Dy())/400, 1.6*view.TextUnit())}
	rest := scene.Centred(safe, min(safe.Dx(), f.px(860)), min(safe.Dy(), f.px(720)))
	f.heading = scene.CutTop(&rest, f.px(42))
	f.back = scene.CutLeft(&f.heading, f.px(48))
	scene.CutLeft(&f.heading, f.px(12))
	scene.CutTop(&rest, f.px(8))
	f.footer = scene.CutBottom(&rest, f.px(24))
	f.body = rest
	return f
}

func (f frame) px(points float64) int { return scene.Scaled(points, f.unit) }

// textSize converts points to pixels, but never to a size that cannot be read.
func (f frame) textSize(points float64) int { return max(widget.LeastTextSize, f.px(points)) }

func (f frame) drawFooter(c *scene.Canvas, hints string) {
	widget.Line(c, f.footer.Add(image.Pt(0, f.px(4))), hints, f.textSize(14), c.Theme().Quiet)
}

// leftLine draws a line of text from the left end of a box. A text that is too long is fitted as by widget.Line.
func leftLine(c *scene.Canvas, box image.Rectangle, text string, size int, ink color.RGBA) {
	size = min(size, box.Dy()*5/6)
	box.Max.X = min(box.Max.X, box.Min.X+c.Font().Width(text, size)+2*scene.Overhang)
	widget.Line(c, box, text, size, ink)
}

// drawButton gives a button a label of so many points, so that the label grows with the rest of the screen.
func (f frame) drawButton(c *scene.Canvas, button widget.Button, points float64) {
	widget.Button{Rect: button.Rect, Selected: button.Selected}.Draw(c)
	widget.Line(c, button.Rect.Inset(2), button.Label, f.textSize(points), c.Theme().Text)
}

// drawMainButton draws the button that a screen leads to, in the accent colour.
func (f frame) drawMainButton(c *scene.Canvas, button widget.Button) {
	c.Put(button.Rect, scene.Style{Radius: button.Rect.Dy() / 5, Fill: c.Theme().Accent})
	widget.Line(c, button.Rect.Inset(2), button.Label, f.textSize(20), c.Theme().AccentInk)
}
