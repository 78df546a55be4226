package kit

import (
	"image"
	"image/color"
	"slices"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// Layout is a tree of nodes as it lies in a window. Drawing and hit testing both read it, so they cannot disagree.
type Layout struct {
	*Metrics
	Cursor   Cursor
	Controls []Placed
	Taps     []PlacedTap     // later ones lie on top
	Card     image.Rectangle // empty, unless the page is a card

	marks    []mark
	areas    map[string]image.Rectangle
	help     Text
	helpArea image.Rectangle
	hints    image.Rectangle
	viewport image.Rectangle // through which the part that scrolls is seen
	overflow int             // how far that part can scroll
	hasEdges bool            // Left and Right do not go round a row
	ringed   int             // while drawing: the index of the control with the ring, or -1

	// These describe the node that is being placed.
	clip     image.Rectangle
	shift    image.Point // from its place to where it would be if the page were long enough not to scroll
	scrolls  bool
	onAccent bool
}

// Placed is a control and its place.
type Placed struct {
	*Control
	ID      string // unique in the layout
	Rect    image.Rectangle
	Visible image.Rectangle // the part of Rect that is not scrolled out of view

	unscrolled image.Rectangle
	scrolls    bool
}

// PlacedTap is where the pointer finds a Tap.
type PlacedTap struct {
	Rect image.Rectangle
	Do   func()
}

// mark is one thing to draw.
type mark struct {
	area, clip image.Rectangle
	draw       scene.Picture
}

func newLayout(view scene.View, font *typeface.Font, cursor Cursor) *Layout {
	return &Layout{Metrics: MetricsOf(view, font), Cursor: cursor, clip: image.Rectangle{Max: view.Pixels}, ringed: -1}
}

// Place lays a node out in the middle of an area, outside any page. It is for a game's own buttons and captions.
func Place(node Node, area image.Rectangle, view scene.View, font *typeface.Font) *Layout {
	l := newLayout(view, font, Cursor{})
	node.place(l, inMiddle(l.Metrics, node, area))
	return l
}

// Width is the least width at which a node looks right, in pixels.
func (m *Metrics) Width(node Node) int { return node.width(m) }

// Height is the least height of a node at a width, in pixels.
func (m *Metrics) Height(node Node, width int) int { return node.height(m, width).least }

func (l *Layout) paint(area image.Rectangle, draw scene.Picture) {
	if area.Overlaps(l.clip) {
		l.marks = append(l.marks, mark{area, l.clip, draw})
	}
}

// background is the colour that the controls lie on.
func (l *Layout) background(colours *theme.Theme) color.RGBA {
	if l.Card.Empty() {
		return colours.Board
	}
	return colours.Surface
}

// Draw adds the layout to the canvas, with no ring, no help and no hints.
func (l *Layout) Draw(c *scene.Canvas) {
	for _, m := range l.marks {
		if m.area.In(m.clip) {
			m.draw(c, m.area)
			continue
		}
		for _, shape := range c.Capture(func() { m.draw(c, m.area) }) {
			shape.Clip = shape.Visible().Intersect(m.clip)
			if !shape.Clip.Empty() {
				c.Add(shape)
			}
		}
	}
}

// DrawInUse also draws the ring, the help, and as many of the hints as their line has room for.
func (l *Layout) DrawInUse(c *scene.Canvas, hints []string) {
	l.ringed = l.Cursor.index
	l.Draw(c)
	l.ringed = -1
	Place(l.help, l.helpArea, c.View(), l.Font).Draw(c)
	if help := l.Focus().Help; help != "" && !l.Card.Empty() {
		hints = append([]string{help}, hints...)
	}
	lines := l.Font.WrapPhrases(hints, "     ", l.Em, l.hints.Dx()-2*scene.Overhang)
	if len(lines) > 0 {
		Place(Detail(lines[0]).Centred(), l.hints, c.View(), l.Font).Draw(c)
	}
}

// Click does what lies under a point, and reports whether anything does.
func (l *Layout) Click(at image.Point) (hit bool) {
	for _, t := range slices.Backward(l.Taps) {
		if at.In(t.Rect) {
			t.Do()
			return true
		}
	}
	index := l.indexAt(at)
	if index >= 0 && l.Controls[index].Press != nil {
		l.Controls[index].Press()
	}
	return index >= 0
}

func (l *Layout) indexAt(at image.Point) int {
	return slices.IndexFunc(l.Controls, func(c Placed) bool { return at.In(c.Visible) })
}

// named is a node whose place can be looked up.
type named struct {
	Node
	name string
}

// Named lets a screen find out where a node lies, as the editor must to follow the pointer over its board.
func Named(name string, node Node) Node { return named{node, name} }

func (n named) place(l *Layout, area image.Rectangle) {
	if l.areas == nil {
		l.areas = map[string]image.Rectangle{}
	}
	l.areas[n.name] = area
	n.Node.place(l, area)
}

// Area is where the node with a name lies.
func (l *Layout) Area(name string) image.Rectangle { return l.areas[name] }
