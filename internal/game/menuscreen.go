package game

import (
	"cmp"
	"image"

	"snake/internal/control"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// menuScreen is a page over the dimmed board.
type menuScreen struct {
	*shared
	director director
	menu     *menu.Menu
}

func newMenuScreen(s *shared, d director, source menu.Source) *menuScreen {
	return &menuScreen{s, d, menu.New(source)}
}

func (m *menuScreen) panel() widget.Panel {
	panel := m.menu.Panel()
	panel.Footer = cmp.Or(panel.Footer, m.devices.wording(m.T("Enter: choose     Esc: back"), m.T("A: choose     B: back")))
	return panel
}

func (m *menuScreen) act(action control.Action) {
	switch action {
	case control.Back:
		m.director.back()
	case control.Menu:
		m.director.closeMenus()
	default:
		m.menu.Act(action)
	}
}

func (m *menuScreen) point(at image.Point, clicked bool) {
	if target, found := m.panel().TargetAt(at, m.view, m.font); found {
		m.menu.Point(target, clicked)
	}
}

// scroll moves on from the row that is in the middle of the window.
func (m *menuScreen) scroll(rows int) {
	panel := m.panel()
	if target, found := panel.TargetAt(m.view.Pixels.Div(2), m.view, m.font); found {
		panel.Anchor = target.Row
	}
	m.menu.ScrollTo(panel.Anchor + rows)
}

func (m *menuScreen) draw(c *scene.Canvas) { m.panel().Draw(c) }

func (m *menuScreen) isMenu() bool { return true }

// link is an item that opens another page.
func link(label string, s *shared, d director, page func(*shared, director) menu.Source) menu.Row {
	return menu.Item(label, "►", func() { d.openPage(page(s, d)) })
}

func (s *shared) backItem(d director) menu.Row { return menu.Item(s.T("Back"), "", d.back) }

// tell opens a page that says some things, and waits to be closed.
func (s *shared) tell(d director, title string, notes ...string) {
	page := menu.Page{Title: title}
	for _, note := range notes {
		page.Rows = append(page.Rows, menu.Note(note))
	}
	page.Rows = append(page.Rows, s.backItem(d))
	d.stage().pause()
	d.openPage(func() menu.Page { return page })
}
