package scene

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"snake/internal/text/typeface"
)

// Panel is a card of rows over the board: a menu, a table or a result.
type Panel struct {
	Emblem   Picture // above the title, if any
	Title    string
	TitleInk color.RGBA // if not the theme's
	Rows     []Row
	Footer   string
	Selected Target
	Anchor   int             // the row that stays in the middle, if they do not all fit
	Aside    bool            // leaves the board undimmed
	Avoid    image.Rectangle // what it must not cover
}

// Row is a label on the left, and values on the right.
type Row struct {
	Kind    RowKind
	Label   string
	Values  []string
	Marked  bool       // stands out
	Picture Picture    // on the left, if any
	Ink     color.RGBA // of an item's label, if not the theme's
}

// Picture draws itself in an area.
type Picture func(c *Canvas, area image.Rectangle)

// RowKind is a style of row.
type RowKind uint8

// The kinds of row.
const (
	Item    RowKind = iota // can be chosen
	Choice                 // an item with one value, between arrows
	Slots                  // an item whose values are chosen one by one
	Switch                 // an item with a picture, which is on if it is Marked
	Heading                // names a table's columns
	Entry                  // a line of a table
	Note                   // centred prose
	Legend                 // a picture and what it means
)

// Target is a row and one of its columns. A Choice has three: its left arrow,
// its value and its right arrow.
type Target struct{ Row, Column int }

// WholeRow is the column of a target that is none of its row's values.
const WholeRow = -1

// hotspot is where the mouse finds a target. Later ones lie on top.
type hotspot struct {
	Rect image.Rectangle
	Target
}

// Sizes in points.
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

// sheet is a panel being drawn. In a low window it gives up spacing before it
// gives up the size of its text, so it has a unit for each axis.
type sheet struct {
	*Canvas
	across, down float64
	free         image.Rectangle // what the rows so far have left
	hotspots     []hotspot
}

// Panel draws a panel.
func (c *Canvas) Panel(p Panel) { c.layOut(p) }

// TargetAt is what lies under a point of a panel in a view.
func (p Panel) TargetAt(at image.Point, view View, font *typeface.Font) (Target, bool) {
	scratch := NewCanvas(font)
	scratch.Begin(view, Theme{})
	scratch.measuring = true
	for _, spot := range slices.Backward(scratch.layOut(p)) {
		if at.In(spot.Rect) {
			return spot.Target, true
		}
	}
	return Target{}, false
}

func (c *Canvas) layOut(p Panel) []hotspot {
	height := float64(2*panelPadding + titleHeight)
	if p.Footer != "" {
		height += footerHeight
	}
	if p.Emblem != nil {
		height += emblemHeight
	}
	room := c.window().Inset(c.margin())
	s := sheet{Canvas: c, across: min(c.textUnit(), float64(room.Dx())/panelWidth)}
	if !p.Aside {
		c.add(c.window(), Look{Fill: c.theme.Board, Fade: 110})
	}
	if room.Empty() {
		return nil
	}
	shown := c.scroll(p, float64(room.Dy())/s.across, height)
	height += shown.height
	if beside := c.clearOf(p.Avoid, room); !c.view.Roomy || float64(beside.Dy()) >= height*s.across {
		room = beside
	}
	s.down = min(s.across, float64(room.Dy())/height)

	card := centred(room, s.x(panelWidth), round(height*s.down))
	c.add(card, Look{Radius: s.x(14), Fill: c.theme.Surface, Border: s.x(1), Edge: c.theme.Outline})
	s.free = image.Rect(card.Min.X+s.x(panelPadding), card.Min.Y+round(panelPadding*s.down), card.Max.X-s.x(panelPadding), card.Max.Y)
	if p.Emblem != nil {
		box := s.take(emblemHeight)
		s.picture(p.Emblem, centred(box, box.Dy(), box.Dy()))
	}
	s.text(s.take(titleHeight), middle, p.Title, 32, cmp.Or(p.TitleInk, c.theme.Accent))
	s.rows(p, shown)
	if p.Footer != "" {
		s.free.Min.Y += round(8 * s.down)
		s.text(s.take(footerHeight), middle, p.Footer, 15, c.theme.Quiet)
	}
	return s.hotspots
}

// clearOf is the larger part of room, above or below an area.
func (c *Canvas) clearOf(area, room image.Rectangle) image.Rectangle {
	if area.Empty() {
		return room
	}
	area = area.Inset(-c.margin())
	if area.Min.Y-room.Min.Y > room.Max.Y-area.Max.Y {
		room.Max.Y = area.Min.Y
	} else {
		room.Min.Y = area.Max.Y
	}
	return room
}

func (c *Canvas) rowHeight(row Row) float64 {
	switch row.Kind {
	case Note:
		return float64(entryHeight*len(c.noteLines(row)) + 6)
	case Heading, Entry:
		return entryHeight
	}
	if row.Picture != nil && row.Kind == Choice {
		return picturedChoiceHeight
	}
	if row.Picture != nil {
		return pictureHeight
	}
	return itemHeight
}

func (c *Canvas) noteLines(row Row) []string {
	return c.wrap(wordsOf(row.Label), " ", noteTextSize, panelWidth-4*panelPadding)
}

func (s *sheet) x(points float64) int { return scaled(points, s.across) }

// take cuts the next so many points off the top of the free area.
func (s *sheet) take(points float64) image.Rectangle {
	r := s.free
	r.Max.Y = r.Min.Y + int(points*s.down)
	s.free.Min.Y = r.Max.Y
	return r
}

func (s *sheet) picture(draw Picture, area image.Rectangle) {
	if !s.measuring && !area.Empty() {
		draw(s.Canvas, area)
	}
}

type alignment int

const (
	left alignment = iota
	middle
	right
)

// text draws one line in a box, as large as asked for or as fits.
func (s *sheet) text(box image.Rectangle, align alignment, text string, points float64, ink color.RGBA) {
	size := min(s.x(points), box.Dy()*5/6)
	for size > 1 && s.font.Width(text, size) > box.Dx() {
		size--
	}
	if text == "" || size < 1 {
		return
	}
	width := s.font.Width(text, size) + 2 // a letter may lean out of its advance
	x := box.Min.X + (box.Dx()-width)*int(align)/2
	s.add(centred(rectAt(x, box.Min.Y, width, box.Dy()), width, size*3/2), Look{Text: text, TextSize: size, Ink: ink})
}
