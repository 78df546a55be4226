package kit

import (
	"image"

	"snake/internal/view/scene"
)

// placeScrolled places the part of a page that scrolls, and a scroll bar if that part is too long.
func (l *Layout) placeScrolled(node Node, viewport image.Rectangle) {
	l.viewport = viewport
	l.overflow = max(0, l.Height(node, viewport.Dx())-viewport.Dy())
	l.Cursor.scroll = min(max(l.Cursor.scroll, 0), l.overflow)
	if l.overflow == 0 {
		node.place(l, viewport)
		return
	}

	window := l.clip
	l.clip = viewport.Inset(-l.ringWidth())
	l.shift = image.Pt(0, l.Cursor.scroll)
	l.scrolls = true
	length := viewport.Dy() + l.overflow
	node.place(l, scene.RectAt(viewport.Min.X, viewport.Min.Y-l.Cursor.scroll, viewport.Dx(), length))
	l.clip = window
	l.scrolls = false

	thumbLength := max(l.Em, viewport.Dy()*viewport.Dy()/length)
	top := viewport.Min.Y + (viewport.Dy()-thumbLength)*l.Cursor.scroll/l.overflow
	thumb := scene.RectAt(viewport.Max.X+l.ringWidth(), top, max(2, l.Gap-l.ringWidth()-1), thumbLength)
	l.paint(thumb, func(c *scene.Canvas, area image.Rectangle) { c.Put(area, scene.Style{Fill: c.Theme().Quiet}) })
}

// Scrolls reports whether the page is too long for the window.
func (l *Layout) Scrolls() bool { return l.overflow > 0 }

// Scrolled is the cursor after the page has moved by some pixels. The focus stays, even if it leaves the view.
func (l *Layout) Scrolled(pixels int) Cursor {
	cursor := l.Cursor
	cursor.scroll = min(max(cursor.scroll+pixels, 0), l.overflow)
	cursor.loose = true
	return cursor
}

// revealFocus scrolls no further than it must to show the control in focus, and the edge of the one beyond it.
func (l *Layout) revealFocus() {
	focus := l.Focus()
	if l.Cursor.loose || !focus.scrolls {
		return
	}
	peek := min(l.Target*2/3, max(0, l.viewport.Dy()-focus.Rect.Dy())/2)
	if !l.Card.Empty() && l.Cursor.index == 0 {
		peek = 0 // The headline above matters more than the buttons below.
	}
	top := focus.unscrolled.Min.Y - l.viewport.Min.Y - peek
	bottom := focus.unscrolled.Max.Y - l.viewport.Max.Y + peek
	l.Cursor.scroll = min(max(min(max(l.Cursor.scroll, bottom), top), 0), l.overflow)
}
