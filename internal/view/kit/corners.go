package kit

import (
	"image"

	"snake/internal/view/scene"
)

// Corners lays small nodes over the corners of another, as a medal lies on a picture. They take no room.
type Corners struct {
	Base                           Node
	TopLeft, TopRight, BottomRight Node // or nil
}

func (n Corners) width(m *Metrics) int { return n.Base.width(m) }

func (n Corners) height(m *Metrics, width int) span { return n.Base.height(m, width) }

func (n Corners) place(l *Layout, area image.Rectangle) {
	n.Base.place(l, area)
	placeInCorner(l, n.TopLeft, area, image.Pt(0, 0))
	placeInCorner(l, n.TopRight, area, image.Pt(1, 0))
	placeInCorner(l, n.BottomRight, area, image.Pt(1, 1))
}

// placeInCorner takes a corner such as (1, 0), which is the top right.
func placeInCorner(l *Layout, node Node, area image.Rectangle, corner image.Point) {
	if node == nil {
		return
	}
	width := node.width(l.Metrics)
	height := l.Height(node, width)
	left := area.Min.X + corner.X*(area.Dx()-width)
	top := area.Min.Y + corner.Y*(area.Dy()-height)
	node.place(l, scene.RectAt(left, top, width, height))
}

// tag is a plate that is hardly larger than its face.
type tag struct{ face Node }

// Tag puts a node on a small plate, so that it can be read over a picture.
func Tag(face Node) Node { return tag{face} }

func (t tag) padding(m *Metrics) int { return m.Ems(0.2) }

func (t tag) width(m *Metrics) int { return t.face.width(m) + 2*t.padding(m) }

func (t tag) height(m *Metrics, width int) span {
	return exactly(m.Height(t.face, width-2*t.padding(m)) + 2*t.padding(m))
}

func (t tag) place(l *Layout, area image.Rectangle) {
	l.paint(area, Hollow.picture(l.Metrics))
	t.face.place(l, area.Inset(t.padding(l.Metrics)))
}
