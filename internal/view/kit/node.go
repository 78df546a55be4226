// Package kit builds pages. A screen describes itself once, as a tree of nodes, and from that one tree come its
// layout, its drawing, hit testing, the focus and scrolling. The kit knows no game and no device.
//
// Lengths are in ems. One em is the size of the smallest text, which suits the window. Text never shrinks to fit:
// it wraps, rows break into several, and a page that is still too long scrolls.
package kit

import (
	"image"

	"snake/internal/view/scene"
)

// Node is a part of a page. A list of nodes may hold nil, which stands for a part that is left out.
type Node interface {
	// width is the least width at which the node looks right, in pixels.
	width(m *Metrics) int
	// height is the heights that the node can have at a width.
	height(m *Metrics, width int) span
	// place adds the node to a layout.
	place(l *Layout, area image.Rectangle)
}

// span is a range of heights, in pixels. A node that cannot grow has one height.
type span struct{ least, most int }

func exactly(height int) span { return span{height, height} }

func (s span) plus(other span) span { return span{s.least + other.least, s.most + other.most} }

func (s span) atLeast(other span) span {
	return span{max(s.least, other.least), max(s.most, other.most)}
}

// If is the node when a condition holds, and otherwise nothing.
func If(condition bool, node Node) Node {
	if !condition {
		return nil
	}
	return node
}

// present leaves out the nodes that are nil.
func present(nodes []Node) (kept []Node) {
	for _, node := range nodes {
		if node != nil {
			kept = append(kept, node)
		}
	}
	return kept
}

// Picture is a drawing that takes the room that it is given.
type Picture struct {
	Draw          scene.Picture // or nil, for an empty space
	Width, Height float64       // the least, in ems
	// Tallest lets the picture grow in a page with room to spare, until its height is this share of its width.
	Tallest float64
}

func (p Picture) width(m *Metrics) int { return m.Ems(p.Width) }

func (p Picture) height(m *Metrics, width int) span {
	least := m.Ems(p.Height)
	return span{least, max(least, int(p.Tallest*float64(width)))}
}

func (p Picture) place(l *Layout, area image.Rectangle) {
	if p.Draw != nil {
		l.paint(area, p.Draw)
	}
}

// Icon is a square picture with a side of so many ems.
func Icon(draw scene.Picture, side float64) Node {
	square := func(c *scene.Canvas, area image.Rectangle) {
		pixels := min(area.Dx(), area.Dy())
		draw(c, scene.Centred(area, pixels, pixels))
	}
	return Picture{Draw: square, Width: side, Height: side}
}

// Spring is an empty space that takes what height is to spare.
func Spring() Node { return Picture{Tallest: 100} }
