package screen

import (
	"cmp"
	"image"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/sfx"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// Page is the screen that shows a kit.Page. It gives every key and button the same meaning on all pages.
// A screen with more to do embeds it, and hands on the events that it does not use.
type Page struct {
	ui     *UI
	source func() kit.Page
	isCard bool
	cursor kit.Cursor
}

// NewPage makes a page that fills the window. The source is called whenever the page is needed.
func (ui *UI) NewPage(source func() kit.Page) *Page { return &Page{ui: ui, source: source} }

// NewCard makes a small card that lies over another screen.
func (ui *UI) NewCard(source func() kit.Page) *Page {
	return &Page{ui: ui, source: source, isCard: true}
}

// FocusOn moves the focus to the control with an ID.
func (p *Page) FocusOn(id string) { p.cursor = p.cursor.On(id) }

// State asks for a cursor, and for scrolling.
func (p *Page) State() State {
	return State{FullWindow: !p.isCard, HasCursor: true, Scrolls: true, HasBackButton: true}
}

// Title is the page's own.
func (p *Page) Title() string { return p.source().Title }

// Layout is the page as it is drawn.
func (p *Page) Layout() *kit.Layout {
	_, layout := p.lay()
	return layout
}

func (p *Page) lay() (kit.Page, *kit.Layout) {
	page := p.source()
	if page.Back == nil && page.Header == nil {
		page.Back = p.ui.Nav.Back
	}
	if p.isCard {
		return page, page.LayAsCard(p.ui.View, p.ui.Font, p.cursor)
	}
	return page, page.Lay(p.ui.View, p.ui.Font, p.cursor)
}

// Handle moves the focus, and uses the controls.
func (p *Page) Handle(e Event) bool {
	switch e.Kind {
	case Act:
		p.act(e.Action)
	case Hover:
		p.moveCursor(p.Layout().Hovered(e.At))
	case Click:
		layout := p.Layout()
		p.cursor = layout.Hovered(e.At)
		layout.Click(e.At)
	case Wheel:
		p.turnWheel(wayOf(e.Action))
	case Scroll:
		p.cursor = p.Layout().Scrolled(e.Pixels)
	case Update:
		p.update()
	}
	return false
}

func wayOf(direction control.Action) image.Point {
	return image.Point(world.Cell{}.Toward(direction.Dir()))
}

func (p *Page) act(action control.Action) {
	page, layout := p.lay()
	focus := layout.Focus()
	way := wayOf(action)
	switch {
	case page.Action != nil && page.Action(action):
	case way.X != 0 && focus.Adjust != nil:
		focus.Adjust(way.X)
	case layout.TurnsTab(way):
		p.stepTabs(page.Tabs, way.X)
	case action.Steers():
		p.moveCursor(layout.Moved(way))
	case action == control.Pause && focus.Second.Do != nil:
		focus.Second.Do()
	case (action == control.Confirm || action == control.Pause) && focus.Press != nil:
		focus.Press()
	case action == control.Back && page.Back != nil:
		page.Back()
	case action == control.Menu:
		p.ui.Nav.Resume()
	case action == control.StepBack && page.Tabs != nil:
		p.stepTabs(page.Tabs, -1)
	case action == control.StepOn && page.Tabs != nil:
		p.stepTabs(page.Tabs, 1)
	}
}

// stepTabs shows the next tab from its start.
func (p *Page) stepTabs(tabs *kit.Tabs, by int) {
	if p.cursor.ID != kit.TabsID {
		p.cursor = kit.Cursor{}
	}
	tabs.Step(by)
	p.ui.PlaySound(sfx.Cursor)
}

// turnWheel scrolls a long page, and moves the focus on any other.
func (p *Page) turnWheel(way image.Point) {
	layout := p.Layout()
	if layout.Scrolls() {
		p.cursor = layout.Scrolled(way.Y * (layout.Target + layout.Gap))
	} else {
		p.moveCursor(layout.Moved(way))
	}
}

func (p *Page) moveCursor(to kit.Cursor) {
	if to.ID != p.cursor.ID {
		p.ui.PlaySound(sfx.Cursor)
	}
	p.cursor = to
}

// update follows a page that has changed, and tells its controls where the player is.
func (p *Page) update() {
	layout := p.Layout()
	p.cursor = layout.Cursor
	if focused := layout.Focus().Focused; focused != nil {
		focused()
	}
	for _, c := range layout.Controls {
		if c.Shown != nil && !c.Visible.Empty() {
			c.Shown()
		}
	}
}

// Draw adds the page to the canvas. A card dims what lies below it.
func (p *Page) Draw(c *scene.Canvas, covered bool) {
	page, layout := p.lay()
	switch {
	case p.isCard:
		widget.Dim(c, c.Window(), c.Theme().Board)
	case page.Theme != nil:
		c.Begin(p.ui.View, *page.Theme)
	default:
		c.Begin(p.ui.View, p.ui.Looks.ScreenTheme())
	}
	if covered {
		layout.Draw(c)
	} else {
		layout.DrawInUse(c, p.hints(page, layout.Focus()))
	}
}

// DrawUndimmed adds a card to the canvas, and leaves what lies below it as it is.
func (p *Page) DrawUndimmed(c *scene.Canvas) {
	page, layout := p.lay()
	layout.DrawInUse(c, p.hints(page, layout.Focus()))
}

// hints lists what the keys or buttons do, the most needed first.
func (p *Page) hints(page kit.Page, focus kit.Placed) []string {
	ui := p.ui
	d := ui.Devices
	if page.OwnHints {
		return devices.Phrases(page.Hints...)
	}
	var hints []string
	if focus.Press != nil {
		verb := ui.C("hint", "choose")
		if focus.Adjust != nil {
			verb = ui.C("hint", "change")
		}
		hints = append(hints, d.Hint(control.Confirm, cmp.Or(focus.Verb, verb)))
	}
	if focus.Second.Do != nil {
		hints = append(hints, d.Hint(control.Pause, focus.Second.Verb))
	}
	if page.Back != nil {
		hints = append(hints, d.Hint(control.Back, cmp.Or(page.BackVerb, ui.C("hint", "back"))))
	}
	hints = append(hints, page.Hints...)
	if page.Tabs != nil {
		hints = append(hints, d.HintFor(d.StepNames(), ui.C("hint", "page")))
	}
	return devices.Phrases(hints...)
}
