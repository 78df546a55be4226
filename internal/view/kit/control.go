package kit

import (
	"cmp"
	"image"
	"slices"

	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// Control is a plate that can take the focus.
type Control struct {
	Label string // what the control is called
	ID    string // by which the focus knows it. The default is the label.
	Face  Node   // what is drawn on the plate
	Plate Plate

	Help string // the line that the page shows while the control has the focus
	Verb string // what Press does, for the hints. The default is "choose".

	Press  func()       // or nil, for a control that can only be looked at
	Adjust func(by int) // takes Left and Right, which otherwise move the focus
	Second Action       // the second button, if it has one

	// The page calls these after every input, so that a screen can follow the player.
	Focused func() // while the control has the focus
	Shown   func() // while it is in view
}

// Action is something to do, and its word in the hints.
type Action struct {
	Verb string
	Do   func()
}

// Plate is the look of a control. The focus never changes it.
type Plate uint8

// The plates.
const (
	Raised Plate = iota
	Bright       // the likeliest choice on the page
	Lit          // on, or the chosen one of several
	Hollow       // a place that is still empty
	Bare
)

// WithHelp sets the line of help.
func (c *Control) WithHelp(help string) *Control {
	c.Help = help
	return c
}

// padding is the space round the face. A face that can grow is a picture, which has the same space on all sides.
func (c *Control) padding(m *Metrics) image.Point {
	const anyWidth = 1000
	if height := c.Face.height(m, anyWidth); height.most > height.least {
		return image.Pt(m.Ems(0.45), m.Ems(0.45))
	}
	return image.Pt(m.Ems(0.6), m.Ems(0.25))
}

func (c *Control) width(m *Metrics) int { return max(m.Target, c.Face.width(m)+2*c.padding(m).X) }

func (c *Control) height(m *Metrics, width int) span {
	padding := c.padding(m)
	return c.Face.height(m, width-2*padding.X).plus(exactly(2 * padding.Y)).atLeast(exactly(m.Target))
}

func (c *Control) place(l *Layout, area image.Rectangle) {
	l.addControl(c, area, area)
	c.placeFace(l, area)
}

func (c *Control) placeFace(l *Layout, area image.Rectangle) {
	l.paint(area, c.Plate.picture(l.Metrics))
	padding := c.padding(l.Metrics)
	inside := image.Rectangle{area.Min.Add(padding), area.Max.Sub(padding)}
	wasOnAccent := l.onAccent
	l.onAccent = c.Plate == Bright
	c.Face.place(l, inMiddle(l.Metrics, c.Face, inside))
	l.onAccent = wasOnAccent
}

func (p Plate) picture(m *Metrics) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		if p != Bare {
			c.Put(area, p.Style(m, c.Theme(), area))
		}
	}
}

// Style is the plate's shape and colours at a size.
func (p Plate) Style(m *Metrics, colours *theme.Theme, area image.Rectangle) scene.Style {
	style := scene.Style{Radius: m.radius(area), Border: max(1, m.Em/16), Edge: colours.Outline}
	switch p {
	case Raised:
		style.Fill = theme.Mix(colours.Surface, colours.Text, 0.05)
	case Bright:
		style.Fill = colours.Accent
		style.Edge = colours.Accent
	case Lit:
		style.Fill = theme.Mix(colours.Surface, colours.Accent, 0.14)
		style.Edge = colours.Accent
		style.Border *= 2
	default:
		style.Fill = colours.Board
	}
	return style
}

// addControl enters a control in the layout, above its ring. Two controls with one name get different IDs.
func (l *Layout) addControl(c *Control, area, ringed image.Rectangle) {
	id := cmp.Or(c.ID, c.Label)
	for slices.ContainsFunc(l.Controls, func(other Placed) bool { return other.ID == id }) {
		id += "'"
	}
	index := len(l.Controls)
	l.Controls = append(l.Controls, Placed{
		Control:    c,
		ID:         id,
		Rect:       area,
		Visible:    area.Intersect(l.clip),
		unscrolled: area.Add(l.shift),
		scrolls:    l.scrolls,
	})
	l.paint(ringed.Inset(-l.ringWidth()), func(canvas *scene.Canvas, ring image.Rectangle) {
		if index != l.ringed {
			return
		}
		canvas.Put(ring, scene.Style{
			Radius: l.radius(ringed) + l.ringWidth(), Border: l.ringWidth() * 2 / 3,
			Edge: canvas.Theme().Text, Fill: l.background(canvas.Theme()),
		})
	})
}

// tap is a place that only the pointer uses.
type tap struct {
	Node
	do func()
}

// Tap makes a node answer a click or a tap. It takes no focus, so keys and pads need another way to do the same.
func Tap(node Node, do func()) Node { return tap{node, do} }

func (t tap) place(l *Layout, area image.Rectangle) {
	target := scene.Centred(area, max(area.Dx(), l.Target), max(area.Dy(), l.Target))
	l.Taps = append(l.Taps, PlacedTap{Rect: target.Intersect(l.clip), Do: t.do})
	t.Node.place(l, area)
}

// panel is a plate that takes no focus.
type panel struct{ control *Control }

// Panel puts a node on a plate.
func Panel(plate Plate, face Node) Node { return panel{&Control{Plate: plate, Face: face}} }

func (p panel) width(m *Metrics) int { return p.control.width(m) }

func (p panel) height(m *Metrics, width int) span { return p.control.height(m, width) }

func (p panel) place(l *Layout, area image.Rectangle) { p.control.placeFace(l, area) }
