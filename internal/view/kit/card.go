package kit

import (
	"image"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// LayAsCard lays a page out as a small card over another screen. That is only for pause, a result and a question.
// A card has no room for help, so a control's help goes before the hints, and must be short.
func (p Page) LayAsCard(view scene.View, font *typeface.Font, cursor Cursor) *Layout {
	return p.settle(view, font, cursor, p.placeCard)
}

// These widths are in ems.
const (
	widestCard    = 26
	narrowestCard = 17
)

func (p Page) placeCard(l *Layout, view scene.View, _ []string) (help image.Rectangle) {
	room := l.Room(view)
	l.hints = scene.Centred(l.BottomStrip(view), room.Dx(), l.lineHeight(Small))
	room.Max.Y = min(room.Max.Y, l.hints.Min.Y-l.Gap/2)

	title := Text{Words: p.Title, Size: Large, Colour: p.TitleInk, Align: Centre, MostLines: 3}
	p.Body = Column(title, p.Body)
	padding := l.Ems(0.9)
	sizeIn := func(area image.Rectangle) image.Point {
		width := min(area.Dx(), l.Ems(widestCard))
		return image.Pt(width, l.Height(Column(p.Body, p.Foot), width-2*padding)+2*padding)
	}
	room = p.roomForCard(l.Metrics, view, room, sizeIn)
	size := sizeIn(room)
	l.Card = scene.Centred(room, size.X, min(size.Y, room.Dy()))
	l.paint(l.Card, func(c *scene.Canvas, area image.Rectangle) {
		colours := c.Theme()
		c.Put(area, scene.Style{Radius: padding, Fill: colours.Surface, Border: max(1, l.Em/16), Edge: colours.Outline})
	})

	p.placeContent(l, l.Card.Inset(padding))
	return image.Rectangle{}
}

// roomForCard is the largest space beside what the card must avoid, of those that hold the whole card.
// It leaves the score line in view if it can. With no such space, the card takes the one in which it scrolls
// least, unless the window is too small for that to be of use.
func (p Page) roomForCard(
	m *Metrics, view scene.View, room image.Rectangle, sizeIn func(image.Rectangle) image.Point,
) image.Rectangle {
	belowScore := room
	belowScore.Min.Y = max(room.Min.Y, view.TopStrip().Max.Y)
	best := room
	leastOverflow := room.Dy() / 4
	for _, area := range append(spacesBeside(p.Avoid, belowScore, m.Gap), spacesBeside(p.Avoid, room, m.Gap)...) {
		if area.Dx() < min(m.Ems(narrowestCard), room.Dx()) {
			continue
		}
		overflow := max(0, sizeIn(area).Y-area.Dy())
		if overflow < leastOverflow && (overflow == 0 || view.Points().Y >= 480) {
			best = area
			leastOverflow = overflow
		}
	}
	return best
}

// spacesBeside gives the largest parts of a room beside an obstacle and above or below it, the larger first.
func spacesBeside(obstacle, room image.Rectangle, margin int) []image.Rectangle {
	if obstacle.Empty() {
		return []image.Rectangle{room}
	}
	obstacle = obstacle.Inset(-margin)
	left, right, above, below := room, room, room, room
	left.Max.X = min(room.Max.X, obstacle.Min.X)
	right.Min.X = max(room.Min.X, obstacle.Max.X)
	above.Max.Y = min(room.Max.Y, obstacle.Min.Y)
	below.Min.Y = max(room.Min.Y, obstacle.Max.Y)
	across := left
	if right.Dx() > left.Dx() {
		across = right
	}
	down := above
	if below.Dy() > above.Dy() {
		down = below
	}
	if across.Dx()*room.Dy() > down.Dy()*room.Dx() {
		return []image.Rectangle{across, down}
	}
	return []image.Rectangle{down, across}
}
