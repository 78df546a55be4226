package pages

import (
	"slices"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/screen"
	"snake/internal/game/words"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// controls is the page on which the player's devices are set up. It has rows only for the devices that are there.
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
	page := menu.Page{Title: ui.T("Controls"), Rows: p.padRows()}
	twoButtons := p.switchRow(ui.T("Two buttons"), func(s *settings.Settings) *bool { return &s.TwoButtons })
	if !ui.Devices.HasKeyboard() {
		page.Rows = append(page.Rows, twoButtons, ui.BackRow())
		return page
	}
	for _, action := range control.Rebindable() {
		page.Rows = append(page.Rows, c.bindingRow(action))
	}
	restore := func() { p.Settings.Change(func(s *settings.Settings) { s.Keys = control.DefaultBindings() }) }
	page.Rows = append(page.Rows, twoButtons, menu.Item(ui.T("Restore the keys"), "", restore), ui.BackRow())
	page.Footer = ui.T("Enter, Esc and the arrows always work in menus")
	return page
}

func (c *controls) bindingRow(action control.Action) menu.Row {
	ui := c.pages.UI
	keyboard := ui.Devices.Keyboard()
	names := []string{ui.KeyWord(keyboard.Name(action, 0)), ui.KeyWord(keyboard.Name(action, 1))}
	return menu.Slots(actionName(action, ui.Words), names, func(slot int) {
		ui.Nav.Open(&keyPrompt{pages: c.pages, page: c.Menu, action: action, slot: slot})
	})
}

func actionName(action control.Action, texts *words.Words) string {
	return map[control.Action]string{
		control.Up:      texts.T("Up"),
		control.Down:    texts.T("Down"),
		control.Left:    texts.T("Left"),
		control.Right:   texts.T("Right"),
		control.Pause:   texts.T("Pause"),
		control.Mute:    texts.T("Mute"),
		control.Confirm: texts.C("button", "Choose"),
		control.Back:    texts.C("button", "Go back"),
		control.Menu:    texts.T("Menu"),
		// Translators: the buttons that step through the editor's tools, or through a replay.
		control.StepBack: texts.C("button", "Previous"),
		control.StepOn:   texts.C("button", "Next"),
	}[action]
}

// promptPanel is a page with a request in one slot. The row is found by its label,
// because rows come and go above it as pads are plugged in.
func promptPanel(page *screen.Menu, label string, slot int, request string) widget.Panel {
	panel := page.Panel()
	row := slices.IndexFunc(panel.Rows, func(row widget.Row) bool { return row.Label == label })
	panel.Rows[row].Values[slot] = request
	panel.Selected = widget.Target{Row: row, Column: slot}
	return panel
}

// keyPrompt shows the Controls page while one of its slots waits for a key.
type keyPrompt struct {
	pages   *Pages
	page    *screen.Menu
	action  control.Action
	slot    int
	refused bool // the last key that was offered cannot be bound
}

func (k *keyPrompt) State() screen.State { return screen.State{HasCursor: true} }

func (k *keyPrompt) Title() string { return "" }

// Handle binds a key. Any other button cancels the prompt.
func (k *keyPrompt) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return e.Input.Kind == control.KeyPressed && k.offer(e.Input.Key)
	case screen.Act, screen.Wheel, screen.Click:
		k.pages.UI.Nav.Back()
	}
	return false
}

// offer tries to bind a key. It reports false for the keys that cancel and quit, which keep their meaning.
func (k *keyPrompt) offer(key control.Keystroke) (used bool) {
	d := k.pages.UI.Devices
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
		k.pages.Settings.Change(func(s *settings.Settings) { s.Keys = bindings })
		k.pages.UI.Nav.Back()
	}
	return true
}

// Panel is the page as it is drawn.
func (k *keyPrompt) Panel() widget.Panel {
	ui := k.pages.UI
	panel := promptPanel(k.page, actionName(k.action, ui.Words), k.slot, ui.T("Press a key"))
	panel.Footer = ui.Devices.Hint(control.Back, ui.C("hint", "cancel"))
	if k.refused {
		panel.Footer = devices.Footer(ui.T("That key is needed elsewhere."), panel.Footer)
	}
	return panel
}

func (k *keyPrompt) Draw(c *scene.Canvas, _ bool) { k.Panel().Draw(c) }
