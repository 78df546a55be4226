package pages

import (
	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// padRows is the rows of Controls for the kinds of pad that are connected.
func (p *Pages) padRows() (rows []menu.Row) {
	ui := p.UI
	if ui.Devices.HasGamepad() {
		swap := func(s *settings.Settings) *bool { return &s.SwapButtons }
		// Translators: the pad's buttons that choose and go back change places.
		rows = append(rows, p.switchRow(ui.T("Swap buttons"), swap))
	}
	if ui.Devices.HasPlainJoystick() {
		rows = append(rows, menu.Link(ui.T("Joystick buttons"), p.openStickButtons))
	}
	return rows
}

// stickButtons is the page on which the buttons of a plain joystick are assigned.
type stickButtons struct {
	*screen.Menu
	pages *Pages
}

func (p *Pages) openStickButtons() {
	s := &stickButtons{pages: p}
	s.Menu = screen.NewMenu(p.UI, s.page)
	p.UI.Nav.Open(s)
}

func (s *stickButtons) page() menu.Page {
	ui := s.pages.UI
	var rows []menu.Row
	for _, action := range control.StickActions() {
		ask := func() { ui.Nav.Open(&buttonPrompt{pages: s.pages, page: s.Menu, action: action}) }
		rows = append(rows, menu.Item(actionName(action, ui.Words), ui.Devices.StickButtonName(action), ask))
	}
	restore := func() { s.pages.setStickButtons(control.DefaultStickButtons()) }
	rows = append(rows, menu.Item(ui.T("Restore the buttons"), "", restore), ui.BackRow())
	return menu.Page{Title: ui.T("Joystick buttons"), Rows: rows}
}

func (p *Pages) setStickButtons(buttons control.StickButtons) {
	p.Settings.Change(func(s *settings.Settings) { s.StickButtons = buttons })
}

// buttonPrompt shows the page of a joystick's buttons while one of its rows waits for a button.
type buttonPrompt struct {
	pages   *Pages
	page    *screen.Menu
	action  control.Action
	refused bool // the last button that was offered cannot be assigned
}

func (b *buttonPrompt) State() screen.State { return screen.State{HasCursor: true} }

func (b *buttonPrompt) Title() string { return "" }

// Handle assigns a button. A direction, or any other device, cancels the prompt.
func (b *buttonPrompt) Handle(e screen.Event) bool {
	switch {
	case e.Kind == screen.Raw && e.Input.Button != 0:
		b.offer(e.Input.Button)
		return true
	case e.Kind == screen.Act, e.Kind == screen.Wheel, e.Kind == screen.Click:
		b.pages.UI.Nav.Back()
	}
	return false
}

func (b *buttonPrompt) offer(button int) {
	buttons := b.pages.Settings.StickButtons
	b.refused = !buttons.CanAssign(b.action, button)
	if !b.refused {
		b.pages.setStickButtons(buttons.Assign(b.action, button))
		b.pages.UI.Nav.Back()
	}
}

// Panel is the page as it is drawn.
func (b *buttonPrompt) Panel() widget.Panel {
	ui := b.pages.UI
	panel := promptPanel(b.page, actionName(b.action, ui.Words), 0, ui.T("Press a button"))
	panel.Footer = ui.T("Move the stick to cancel")
	if b.refused {
		panel.Footer = ui.T("That button is needed elsewhere.")
	}
	return panel
}

func (b *buttonPrompt) Draw(c *scene.Canvas, _ bool) { b.Panel().Draw(c) }
