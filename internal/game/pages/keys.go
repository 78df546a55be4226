package pages

import (
	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/game/words"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// controls is the page on which keys are bound.
type controls struct {
	*screen.Menu
	pages *Pages
}

func (p *Pages) openControls() {
	c := &controls{pages: p}
	c.Menu = screen.NewMenu(p.UI, c.page)
	p.UI.Nav.Open(c)
}

func (c *controls) page() menu.Page {
	p := c.pages
	ui := p.UI
	var rows []menu.Row
	for _, action := range control.Rebindable() {
		rows = append(rows, c.bindingRow(action))
	}
	restore := func() { p.Settings.Change(func(s *settings.Settings) { s.Keys = control.DefaultBindings() }) }
	rows = append(rows,
		p.switchRow(ui.T("Two buttons"), func(s *settings.Settings) *bool { return &s.TwoButtons }),
		menu.Item(ui.T("Restore the keys"), "", restore),
		ui.BackRow(),
	)
	return menu.Page{Title: ui.T("Controls"), Rows: rows, Footer: ui.T("Enter, Esc and the arrows always work in menus")}
}

func (c *controls) bindingRow(action control.Action) menu.Row {
	ui := c.pages.UI
	keyboard := ui.Devices.Keyboard()
	names := []string{ui.KeyWord(keyboard.Name(action, 0)), ui.KeyWord(keyboard.Name(action, 1))}
	return menu.Slots(actionName(action, ui.Words), names, func(slot int) {
		ui.Nav.Open(&keyPrompt{ui: ui, settings: c.pages.Settings, page: c.Menu, action: action, slot: slot})
	})
}

func actionName(action control.Action, texts *words.Words) string {
	return [...]string{
		control.Up:    texts.T("Up"),
		control.Down:  texts.T("Down"),
		control.Left:  texts.T("Left"),
		control.Right: texts.T("Right"),
		control.Pause: texts.T("Pause"),
		control.Mute:  texts.T("Mute"),
	}[action]
}

// keyPrompt shows the Controls page while the slot under its cursor waits for a key.
type keyPrompt struct {
	ui       *screen.UI
	settings *profile.Settings
	page     *screen.Menu
	action   control.Action
	slot     int
	refused  bool // the last key that was offered cannot be bound
}

func (k *keyPrompt) State() screen.State { return screen.State{HasCursor: true} }

func (k *keyPrompt) Title() string { return "" }

// Handle binds a key. Any other button cancels the prompt.
func (k *keyPrompt) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return e.Input.Kind == control.KeyPressed && k.offer(e.Input.Key)
	case screen.Act, screen.Wheel, screen.Click:
		k.ui.Nav.Back()
	}
	return false
}

// offer tries to bind a key. It reports false for the keys that cancel and quit, which keep their meaning.
func (k *keyPrompt) offer(key control.Keystroke) (used bool) {
	d := k.ui.Devices
	action, cluster := d.Keyboard().Lookup(key)
	if action == control.Back || action == control.Quit {
		return false
	}
	d.UseKeys(cluster)
	if key.Repeat {
		return true
	}
	bindings, ok := d.Keyboard().Rebind(k.action, k.slot, key.Position)
	k.refused = !ok
	if ok {
		k.settings.Change(func(s *settings.Settings) { s.Keys = bindings })
		k.ui.Nav.Back()
	}
	return true
}

// Panel is the page as it is drawn.
func (k *keyPrompt) Panel() widget.Panel {
	panel := k.page.Panel()
	panel.Rows[panel.Selected.Row].Values[k.slot] = k.ui.T("Press a key")
	panel.Footer = k.ui.Devices.Wording(k.ui.T("Esc: cancel"), k.ui.T("B: cancel"))
	if k.refused {
		panel.Footer = k.ui.T("That key is needed elsewhere.") + "     " + panel.Footer
	}
	return panel
}

func (k *keyPrompt) Draw(c *scene.Canvas, _ bool) { k.Panel().Draw(c) }
