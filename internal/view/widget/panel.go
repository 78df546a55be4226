package widget

import (
	"image"
	"image/color"
	"slices"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// Panel is a card of rows over the board: a menu, a table or a result.
type Panel struct {
	Emblem   scene.Picture // above the title, if any
	Title    string
	TitleInk color.RGBA // if not the theme's
	Rows     []Row
	Footer   string
	Selected Target
	Anchor   int             // the row that stays in the middle, if they do not all fit
	Undimmed bool            // leaves the board undimmed
	Avoid    image.Rectangle // what it must not cover
}

// Row is a label on the left, and values on the right.
type Row struct {
	Kind    RowKind
	Label   string
	Values  []string
	Widths  []float64     // of a table's columns, in points
	Icon    scene.Picture // a small sign before an item's label, if any
	Marked  bool          // stands out
	Picture scene.Picture // on the left, if any
	Ink     color.RGBA    // of an entry or an item's label, if not the theme's
	Height  float64       // of a Figure, in points
}

// RowKind is a style of row.
type RowKind uint8

// The kinds of row.
const (
	Item      RowKind = iota // can be chosen
	Captioned                // an item whose value is written below its label
	Choice                   // an item with one value, between arrows
	Slots                    // an item whose values are chosen one by one
	Switch                   // an item with a picture, which is on if it is Marked
	Heading                  // names a table's columns
	Entry                    // a line of a table
	Note                     // centred prose
	Legend                   // a picture and what it means
	Figure                   // a picture across the whole row
)

// Target is a row and one of its columns. A Choice has three: its left arrow,
// its value and its right arrow.
type Target struct{ Row, Column int }

// These columns are none of a row's values.
const (
	WholeRow  = -1
	MoreArrow = -2 // the arrow that points to a row which is out of view
)

// hotspot is where the mouse finds a target. Later ones lie on top.
type hotspot struct {
	Rect image.Rectangle
	Target
}

// Draw adds the panel to the canvas.
func (p Panel) Draw(c *scene.Canvas) {
	layout := panelLayout{canvas: c, colours: c.Theme()}
	layout.draw(p)
}

// TargetAt finds what lies under a point, when the panel is drawn in a view.
func (p Panel) TargetAt(at image.Point, view scene.View, font *typeface.Font) (Target, bool) {
	for _, spot := range slices.Backward(p.layOut(view, font).hotspots) {
		if at.In(spot.Rect) {
			return spot.Target, true
		}
	}
	return Target{}, false
}

// RowsInView gives the first row that a view has room for, and the row after the last.
func (p Panel) RowsInView(view scene.View, font *typeface.Font) (first, end int) {
	shown := p.layOut(view, font).shown
	return shown.first, shown.end
}

// layOut draws the panel on a scratch canvas, to find where its parts are.
func (p Panel) layOut(view scene.View, font *typeface.Font) panelLayout {
	scratch := scene.NewCanvas(font)
	scratch.Begin(view, theme.Theme{})
	layout := panelLayout{canvas: scratch, colours: scratch.Theme(), skipPictures: true}
	layout.draw(p)
	return layout
}
