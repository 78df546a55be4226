package kit

import (
	"image"

	"snake/internal/view/scene"
)

// column is nodes one above another.
type column struct {
	nodes  []Node
	spaced bool
}

// Column stacks nodes from the top, with gaps between them. Those that can grow share the height that is to spare.
func Column(nodes ...Node) Node { return column{nodes: present(nodes), spaced: true} }

// Lines stacks nodes with no gaps, as the lines of one caption.
func Lines(nodes ...Node) Node { return column{nodes: present(nodes)} }

func (c column) width(m *Metrics) int { return widest(m, c.nodes) }

func widest(m *Metrics, nodes []Node) (width int) {
	for _, node := range nodes {
		width = max(width, node.width(m))
	}
	return width
}

// measure has the heights of each node, with the gap above it, and of them all.
func (c column) measure(m *Metrics, width int) (heights []span, gaps []int, total span) {
	for _, node := range c.nodes {
		height := node.height(m, width)
		gap := 0
		if c.spaced && total.least > 0 && height.least > 0 {
			gap = m.Gap
		}
		heights = append(heights, height)
		gaps = append(gaps, gap)
		total = total.plus(height).plus(exactly(gap))
	}
	return heights, gaps, total
}

func (c column) height(m *Metrics, width int) span {
	_, _, total := c.measure(m, width)
	return total
}

func (c column) place(l *Layout, area image.Rectangle) {
	heights, gaps, total := c.measure(l.Metrics, area.Dx())
	wanted := total.most - total.least
	spare := min(max(area.Dy()-total.least, 0), wanted)
	top := area.Min.Y
	for i, node := range c.nodes {
		height := heights[i].least
		if wanted > 0 {
			height += (heights[i].most - heights[i].least) * spare / wanted
		}
		top += gaps[i]
		node.place(l, scene.RectAt(area.Min.X, top, area.Dx(), height))
		top += height
	}
}

// inMiddle is the part of an area that a node can fill, half-way down.
func inMiddle(m *Metrics, node Node, area image.Rectangle) image.Rectangle {
	height := node.height(m, area.Dx())
	return scene.Centred(area, area.Dx(), max(height.least, min(height.most, area.Dy())))
}

// SameHeight makes each of some nodes as tall as the tallest, so that captions side by side begin on one line.
func SameHeight(nodes []Node) (level []Node) {
	for _, node := range nodes {
		level = append(level, levelled{node, nodes})
	}
	return level
}

type levelled struct {
	Node
	peers []Node
}

func (n levelled) height(m *Metrics, width int) (tallest span) {
	for _, peer := range n.peers {
		tallest = tallest.atLeast(exactly(m.Height(peer, width)))
	}
	return tallest
}

func (n levelled) place(l *Layout, area image.Rectangle) {
	n.Node.place(l, scene.CutTop(&area, l.Height(n.Node, area.Dx())))
}

// middle is a node that leaves the same space above and below itself.
type middle struct{ Node }

// Middle lets a node grow as far as it can, and then puts it half-way down the height that is left.
func Middle(node Node) Node { return middle{node} }

func (n middle) height(m *Metrics, width int) span {
	height := n.Node.height(m, width)
	return height.atLeast(Spring().height(m, width))
}

func (n middle) place(l *Layout, area image.Rectangle) {
	n.Node.place(l, inMiddle(l.Metrics, n.Node, area))
}
