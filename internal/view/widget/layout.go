package widget

import (
	"cmp"
	"image"
	"image/color"

	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// These sizes are in points.
const (
	panelWidth           = 440
	panelPadding         = 14
	titleHeight          = 54
	itemHeight           = 42
	entryHeight          = 27
	pictureHeight        = 70
	picturedChoiceHeight = 56
	emblemHeight         = 76
	footerHeight         = 30
	noteTextSize         = 18
)

// panelLayout places the parts of a panel from the top down. In a low window a panel
// gives up spacing before it gives up the size of its text, so each axis has its own unit.
type panelLayout struct {
	canvas       *scene.Canvas
	colours      *theme.Theme
	across, down float64         // pixels in a point
	free         image.Rectangle // the area below the parts that have been placed
	hotspots     []hotspot
	shown        span
	skipPictures bool // only the hotspots are wanted
}

func (l *panelLayout) draw(p Panel) {
	view := l.canvas.View()
	if !p.Undimmed {
		Dim(l.canvas, l.canvas.Window(), l.colours.Board)
	}
	room := roomForPanel(view)
	if room.Empty() {
		return
	}
	l.across = min(view.TextUnit(), float64(room.Dx())/panelWidth)
	shown := l.scroll(p, float64(room.Dy())/l.across, p.frameHeight())
	l.shown = shown
	height := p.frameHeight() + shown.height
	beside := clearOf(p.Avoid, room, view.Margin())
	if !view.ForTouch || float64(beside.Dy()) >= height*l.across {
		room = beside
	}
	l.down = min(l.across, float64(room.Dy())/height)

	card := scene.Centred(room, l.x(panelWidth), scene.Round(height*l.down))
	l.canvas.Put(card, scene.Style{Radius: l.x(14), Fill: l.colours.Surface, Border: l.x(1), Edge: l.colours.Outline})
	l.free = l.inset(card)
	l.free.Min.Y += scene.Round(panelPadding * l.down)
	if p.Emblem != nil {
		box := l.take(emblemHeight)
		l.picture(p.Emblem, scene.Centred(box, box.Dy(), box.Dy()))
	}
	l.text(l.take(titleHeight), middle, p.Title, 32, cmp.Or(p.TitleInk, l.colours.Accent))
	l.rows(p, shown)
	if p.Footer != "" {
		l.free.Min.Y += scene.Round(8 * l.down)
		l.text(l.take(footerHeight), middle, p.Footer, 15, l.colours.Quiet)
	}
}

// roomForPanel keeps clear of the score line and the hints, unless the window is too small to spare their strips.
func roomForPanel(view scene.View) image.Rectangle {
	const leastHeight = 400 // points
	room := image.Rectangle{Max: view.Pixels}.Inset(view.Margin())
	if view.Points().Y >= leastHeight {
		room = room.Intersect(view.BetweenStrips().Inset(view.Margin() / 2))
	}
	return room
}

// frameHeight is the height in points of everything but the rows.
func (p Panel) frameHeight() float64 {
	height := float64(2*panelPadding + titleHeight)
	if p.Footer != "" {
		height += footerHeight
	}
	if p.Emblem != nil {
		height += emblemHeight
	}
	return height
}

// clearOf is the larger part of the room, above or below an area.
func clearOf(area, room image.Rectangle, margin int) image.Rectangle {
	if area.Empty() {
		return room
	}
	area = area.Inset(-margin)
	if area.Min.Y-room.Min.Y > room.Max.Y-area.Max.Y {
		room.Max.Y = area.Min.Y
	} else {
		room.Min.Y = area.Max.Y
	}
	return room
}

func (l *panelLayout) rowHeight(row Row) float64 {
	switch {
	case row.Kind == Note:
		return float64(entryHeight*len(l.noteLines(row)) + 6)
	case row.Kind == Figure:
		return row.Height
	case row.Kind == Heading, row.Kind == Entry:
		return entryHeight
	case row.Kind == Captioned, row.Picture != nil && row.Kind == Choice:
		return picturedChoiceHeight
	case row.Picture != nil:
		return pictureHeight
	}
	return itemHeight
}

func (l *panelLayout) noteLines(row Row) []string {
	return l.canvas.Font().Wrap(row.Label, noteTextSize, panelWidth-4*panelPadding)
}

// x converts a width from points to pixels.
func (l *panelLayout) x(points float64) int { return scene.Scaled(points, l.across) }

// take cuts the given height in points off the top of the free area.
func (l *panelLayout) take(points float64) image.Rectangle {
	r := l.free
	r.Max.Y = r.Min.Y + int(points*l.down)
	l.free.Min.Y = r.Max.Y
	return r
}

func (l *panelLayout) picture(draw scene.Picture, area image.Rectangle) {
	if !l.skipPictures && !area.Empty() {
		draw(l.canvas, area)
	}
}

type alignment int

const (
	left alignment = iota
	middle
	right
)

// text draws one line in a box. The text shrinks if it does not fit.
func (l *panelLayout) text(box image.Rectangle, align alignment, text string, points float64, ink color.RGBA) {
	font := l.canvas.Font()
	size := min(l.x(points), box.Dy()*5/6)
	for size > 1 && font.Width(text, size) > box.Dx() {
		size--
	}
	if text == "" || size < 1 {
		return
	}
	width := font.Width(text, size) + 2 // a letter may lean out of its advance
	x := box.Min.X + (box.Dx()-width)*int(align)/2
	place := scene.Centred(scene.RectAt(x, box.Min.Y, width, box.Dy()), width, size*3/2)
	l.canvas.Put(place, scene.Style{Text: text, TextSize: size, Ink: ink})
}
