package screen

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/sfx"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Menu is a screen that shows a page of rows over the dimmed screen below.
type Menu struct {
	ui   *UI
	menu *menu.Menu
}

// NewMenu makes a screen for a page. The source is called whenever the page is needed.
func NewMenu(ui *UI, source menu.Source) *Menu { return &Menu{ui: ui, menu: menu.New(source)} }

// OpenMenu puts a page on top of the stack. A page that does not fit shows its first rows.
func (ui *UI) OpenMenu(source menu.Source) {
	m := NewMenu(ui, source)
	m.menu.ScrollTo(0)
	ui.Nav.Open(m)
}

// BackRow is the row that closes a page.
func (ui *UI) BackRow() menu.Row { return menu.Item(ui.T("Back"), "", ui.Nav.Back) }

// Handle moves the cursor, uses a row, or closes the menu.
func (m *Menu) Handle(e Event) bool {
	switch e.Kind {
	case Act, Wheel:
		m.act(e.Action)
	case Hover, Click:
		m.point(e.At, e.Kind == Click)
	case Scroll:
		m.scroll(e.Pixels / 20)
	}
	return false
}

func (m *Menu) act(action control.Action) {
	switch action {
	case control.Back:
		m.ui.Nav.Back()
	case control.Menu:
		m.ui.Nav.Resume()
	default:
		if !m.scrollText(action) && m.menu.Act(action) {
			m.ui.PlaySound(sfx.Tick)
		}
	}
}

// scrollText lets Up and Down scroll through the text above the first item, where the cursor cannot go.
// It reports whether it has scrolled.
func (m *Menu) scrollText(action control.Action) bool {
	if action != control.Up && action != control.Down || !m.menu.OnFirstItem() {
		return false
	}
	panel := m.Panel()
	first, end := panel.RowsInView(m.ui.View, m.ui.Font)
	switch {
	case action == control.Up && first > 0:
		m.menu.ScrollTo(first - 1)
	case action == control.Down && 0 < end && end <= panel.Selected.Row:
		m.menu.ScrollTo(end)
	default:
		return false
	}
	return true
}

func (m *Menu) point(at image.Point, clicked bool) {
	if target, found := m.Panel().TargetAt(at, m.ui.View, m.ui.Font); found {
		m.menu.Point(target, clicked)
	}
}

// scroll counts from the row that is in the middle of the window.
func (m *Menu) scroll(rows int) {
	panel := m.Panel()
	if target, found := panel.TargetAt(m.ui.View.Pixels.Div(2), m.ui.View, m.ui.Font); found {
		panel.Anchor = target.Row
	}
	m.menu.ScrollTo(panel.Anchor + rows)
}

// Panel is the page as it is drawn.
func (m *Menu) Panel() widget.Panel {
	panel := m.menu.Panel()
	if panel.Footer == "" {
		panel.Footer = devices.Footer(
			m.ui.Devices.Hint(control.Confirm, m.ui.C("hint", "choose")),
			m.ui.Devices.Hint(control.Back, m.ui.C("hint", "back")),
		)
	}
	return panel
}

// Draw adds the page to the canvas.
func (m *Menu) Draw(c *scene.Canvas, _ bool) { m.Panel().Draw(c) }

// State asks for a cursor, and for scrolling.
func (m *Menu) State() State { return State{HasCursor: true, Scrolls: true} }

// Title is empty, because the screen below gives the window its title.
func (m *Menu) Title() string { return "" }

// ForOwner gives back its rows, except in a kiosk.
func (ui *UI) ForOwner(rows ...menu.Row) []menu.Row {
	if ui.Kiosk {
		return nil
	}
	return rows
}
