package kit

import (
	"image"
	"image/color"

	"snake/internal/control"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// Page is all that a screen shows. It is made afresh whenever it is needed, so that it cannot fall out of date.
// A page fills the window, in the one frame that all pages share, unless it is laid out as a card.
type Page struct {
	Title  string
	Corner Node // at the far end of the title's line
	Header Node // in place of Back and the title
	Tabs   *Tabs

	Top  Node // stays in view above the body
	Body Node // scrolls if it must
	Side Node // stays in view beside or below the body. If there is no room, it scrolls with the body.
	Foot Node // stays in view below both

	Help     string   // shown while the control in focus has no help of its own
	Hints    []string // besides those for the control in focus
	OwnHints bool     // Hints stand alone, because the device in hand cannot work the page
	Focus    string   // the ID of the control that has the focus at first. The default is the first control.
	Theme    *theme.Theme
	Back     func()                    // what the Back button and Esc do
	BackVerb string                    // what Back does, for the hints. The default is "back".
	Action   func(control.Action) bool // sees each action first, and reports whether it has used it

	// These are only for a card.
	TitleInk color.RGBA
	Avoid    image.Rectangle // what the card must not cover
}

// Lay lays a page out in a window.
func (p Page) Lay(view scene.View, font *typeface.Font, cursor Cursor) *Layout {
	return p.settle(view, font, cursor, p.placeFrame)
}

// settle places a page until it agrees with itself. The room for help depends on the controls, and the scrolling
// on the focus, and neither is known before the page has been placed once.
func (p Page) settle(view scene.View, font *typeface.Font, cursor Cursor, place placer) *Layout {
	const mostPasses = 4
	if cursor.ID == "" {
		cursor.ID = p.Focus
	}
	var l *Layout
	var helps []string
	for range mostPasses {
		l = newLayout(view, font, cursor)
		l.helpArea = place(l, view, helps)
		l.findFocus()
		l.revealFocus()
		hadHelps := helps != nil
		if !hadHelps {
			helps = p.helps(l)
		}
		if l.Cursor.ID == cursor.ID && l.Cursor.scroll == cursor.scroll && (hadHelps || helps == nil) {
			if helps != nil {
				l.help = p.helpText(l.Focus().Help)
			}
			break
		}
		cursor.ID = l.Cursor.ID
		cursor.index = l.Cursor.index
		if hadHelps || helps == nil {
			cursor.scroll = l.Cursor.scroll
		}
	}
	return l
}

// placer places a page, with room for the longest of some lines of help, and returns that room.
type placer func(l *Layout, view scene.View, helps []string) (help image.Rectangle)

// helps lists every line of help that the page may show.
func (p Page) helps(l *Layout) (helps []string) {
	if !l.Card.Empty() {
		return nil
	}
	if p.Help != "" {
		helps = append(helps, p.Help)
	}
	for _, c := range l.Controls {
		if c.Help != "" {
			helps = append(helps, c.Help)
		}
	}
	return helps
}

// MostHelpLines limits a page's help, because a file's error may be of any length.
const MostHelpLines = 4

func (p Page) helpText(help string) Text {
	if help == "" {
		help = p.Help
	}
	return Text{Words: help, Size: Small, Align: Centre, MostLines: MostHelpLines}
}

// helpHeight is the room for the longest help, so that nothing moves when the focus does.
func (p Page) helpHeight(m *Metrics, helps []string, width int) (height int) {
	for _, help := range helps {
		height = max(height, m.Height(p.helpText(help), width))
	}
	return height
}

// Room is the part of a window that a page may use.
func (m *Metrics) Room(view scene.View) image.Rectangle {
	const widest = 76 // ems
	room := image.Rectangle{Max: view.Pixels}.Inset(m.margin).Intersect(view.SafeArea())
	return scene.Centred(room, min(room.Dx(), m.Ems(widest)), room.Dy())
}

// BottomStrip is the place below a board for its buttons, or for the hints of a card.
func (m *Metrics) BottomStrip(view scene.View) image.Rectangle {
	strip := view.BottomStrip()
	strip.Min.Y = min(strip.Min.Y, strip.Max.Y-m.Target)
	return scene.Centred(strip, m.Room(view).Dx(), m.Target)
}

func (p Page) placeFrame(l *Layout, view scene.View, helps []string) (help image.Rectangle) {
	room := l.Room(view)
	l.hints = scene.CutBottom(&room, l.lineHeight(Small))
	help = scene.CutBottom(&room, p.helpHeight(l.Metrics, helps, room.Dx()))
	scene.CutBottom(&room, l.Gap)

	l.placeAtTop(p.header(), &room)
	if p.Tabs != nil {
		l.placeAtTop(p.Tabs.node(), &room)
		l.hasEdges = p.Tabs.TurnAtEdges
	}
	if p.Top != nil {
		l.placeAtTop(p.Top, &room)
	}
	p.placeContent(l, room)
	return help
}

func (p Page) header() Node {
	if p.Header != nil {
		return p.Header
	}
	back := Tap(Panel(Raised, Note("◄")), p.Back)
	title := func(size Size) Text { return Text{Words: p.Title, Size: size, OneLine: true} }
	return Line(back, Stretch(FirstThatFits(title(Large), Text{Words: p.Title, MostLines: 2})), p.Corner)
}

// placeAtTop takes a node's place, and a gap, off the top of some room.
func (l *Layout) placeAtTop(node Node, room *image.Rectangle) {
	node.place(l, scene.CutTop(room, l.Height(node, room.Dx())))
	scene.CutTop(room, l.Gap)
}

// placeContent places the body, the side and the foot. The body keeps at least half of the height.
func (p Page) placeContent(l *Layout, room image.Rectangle) {
	const sideShare = 44 // per cent of the width
	body := Column(p.Body)
	var pinned []Node // below the body
	keptHeight := room.Dy() / 2
	pinOrScroll := func(node Node) {
		below := Column(append(pinned, node)...)
		if room.Dy()-l.Height(below, room.Dx()) >= min(keptHeight, l.Height(body, room.Dx())+l.Gap) {
			pinned = append(pinned, node)
			return
		}
		body = Column(body, below)
		pinned = nil
	}

	sideWidth := room.Dx() * sideShare / 100
	bodyWidth := room.Dx() - sideWidth - 2*l.Gap
	beside := p.Side != nil && room.Dx() > room.Dy() && p.Side.width(l.Metrics) <= sideWidth &&
		body.width(l.Metrics) <= bodyWidth
	sideHeight := room.Dy() - l.Height(Column(p.Foot), room.Dx()) - l.Gap
	switch {
	case beside && l.Height(p.Side, sideWidth) > sideHeight:
		body = Row(body, Column(p.Side))
		beside = false
	case !beside && p.Side != nil && leavesRoom(l.Metrics, body, Column(p.Side, p.Foot), room):
		body = Column(body, p.Side)
	case !beside && p.Side != nil:
		pinOrScroll(p.Side)
	}
	if p.Foot != nil {
		pinOrScroll(p.Foot)
	}

	foot := Column(pinned...)
	footArea := scene.CutBottom(&room, l.Height(foot, room.Dx()))
	if !footArea.Empty() {
		scene.CutBottom(&room, l.Gap)
	}
	var sideArea image.Rectangle
	if beside {
		sideArea = scene.CutRight(&room, sideWidth)
		scene.CutRight(&room, 2*l.Gap)
	}
	l.placeScrolled(body, room)
	if beside {
		l.shift = image.Pt(0, l.Cursor.scroll)
		Column(p.Side).place(l, sideArea)
	}
	l.shift = image.Pt(0, l.overflow)
	foot.place(l, footArea)
}

// leavesRoom reports whether a body cannot grow, and is so short that some more fits below it.
func leavesRoom(m *Metrics, body, more Node, room image.Rectangle) bool {
	height := body.height(m, room.Dx())
	return height.most == height.least && height.least+m.Gap+m.Height(more, room.Dx()) <= room.Dy()
}
