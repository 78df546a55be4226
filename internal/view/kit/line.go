package kit

import (
	"image"

	"snake/internal/view/scene"
)

// line is nodes side by side, which never reflow.
type line []Node

// Line puts nodes side by side, each at its own width. Those marked with Stretch share the rest.
// If none is marked, the nodes lie in the middle.
func Line(nodes ...Node) Node { return line(present(nodes)) }

type stretch struct{ Node }

// Stretch marks a node of a Line that takes the width that the others leave.
func Stretch(node Node) Node { return stretch{node} }

func (n line) width(m *Metrics) (width int) {
	for _, node := range n {
		width += node.width(m) + m.Gap
	}
	return max(0, width-m.Gap)
}

// share divides a width. Stretched nodes get equal parts if that is enough for each, so that rows line up.
func (n line) share(m *Metrics, width int) (widths []int, unused int) {
	free := width - m.Gap*(len(n)-1)
	var stretched []int // their indexes
	wanted, largest := 0, 0
	for i, node := range n {
		widths = append(widths, node.width(m))
		if _, stretches := node.(stretch); stretches {
			stretched = append(stretched, i)
			wanted += widths[i]
			largest = max(largest, widths[i])
		} else {
			free -= widths[i]
		}
	}
	if stretched == nil {
		return widths, free
	}
	free = max(free, 0)
	for _, i := range stretched {
		if wanted == 0 || free/len(stretched) >= largest {
			widths[i] = free / len(stretched)
		} else {
			widths[i] = free * widths[i] / wanted
		}
	}
	return widths, 0
}

func (n line) height(m *Metrics, width int) (height span) {
	widths, _ := n.share(m, width)
	for i, node := range n {
		height = height.atLeast(node.height(m, widths[i]))
	}
	return height
}

func (n line) place(l *Layout, area image.Rectangle) {
	widths, unused := n.share(l.Metrics, area.Dx())
	left := area.Min.X + unused/2
	for i, node := range n {
		slot := scene.RectAt(left, area.Min.Y, widths[i], area.Dy())
		node.place(l, inMiddle(l.Metrics, node, slot))
		left += widths[i] + l.Gap
	}
}

// alternatives is several ways to show one thing.
type alternatives []Node

// FirstThatFits shows the first of some nodes that has room for its width, or else the last.
func FirstThatFits(nodes ...Node) Node { return alternatives(present(nodes)) }

func (a alternatives) pick(m *Metrics, width int) Node {
	for _, node := range a {
		if node.width(m) <= width {
			return node
		}
	}
	return a[len(a)-1]
}

func (a alternatives) width(m *Metrics) int { return a[len(a)-1].width(m) }

func (a alternatives) height(m *Metrics, width int) span { return a.pick(m, width).height(m, width) }

func (a alternatives) place(l *Layout, area image.Rectangle) {
	a.pick(l.Metrics, area.Dx()).place(l, area)
}

// wide is a node with a least width.
type wide struct {
	Node
	ems float64
}

// Wide makes a node ask for at least so many ems, as the columns of a table do to line up.
func Wide(node Node, ems float64) Node { return wide{node, ems} }

func (w wide) width(m *Metrics) int { return max(w.Node.width(m), m.Ems(w.ems)) }

// sized is a node with a width of its own.
type sized struct {
	Node
	ems float64
}

// Sized makes a node ask for just so many ems, whatever its texts are. They wrap, and the page does not reflow.
func Sized(node Node, ems float64) Node { return sized{node, ems} }

func (s sized) width(m *Metrics) int { return m.Ems(s.ems) }
