package game

import (
	"image"

	"snake/internal/control"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
)

func newKeysScreen(s *shared, d director) (keys *menuScreen) {
	keys = newMenuScreen(s, d, func() menu.Page {
		var rows []menu.Row
		keyboard := s.devices.keyboard()
		for _, action := range control.Rebindable() {
			names := []string{s.keyWord(keyboard.Name(action, 0)), s.keyWord(keyboard.Name(action, 1))}
			prompt := func(slot int) { d.open(&keyPrompt{keys: keys, action: action, slot: slot}) }
			rows = append(rows, menu.Slots(s.actionName(action), names, prompt))
		}
		restore := func() { s.settings.Change(func(s *settings.Settings) { s.Keys = control.DefaultBindings() }) }
		twoButtons := func(on bool) { s.settings.Change(func(s *settings.Settings) { s.TwoButtons = on }) }
		rows = append(rows, s.switchRow(s.T("Two buttons"), s.settings.TwoButtons, twoButtons), menu.Item(s.T("Restore the keys"), "", restore), s.backItem(d))
		return menu.Page{Title: s.T("Controls"), Rows: rows, Footer: s.T("Enter, Esc and the arrows always work in menus")}
	})
	return keys
}

func (s *shared) actionName(action control.Action) string {
	return [...]string{
		control.Up: s.T("Up"), control.Down: s.T("Down"), control.Left: s.T("Left"), control.Right: s.T("Right"),
		control.Pause: s.T("Pause"), control.Mute: s.T("Mute"),
	}[action]
}

// keyPrompt is the Controls page while one of its slots waits for a key.
type keyPrompt struct {
	keys    *menuScreen
	action  control.Action
	slot    int
	refused bool // the last key offered would not do
}

func (k *keyPrompt) takeKey(key control.Key) {
	bindings, ok := k.keys.devices.keyboard().Rebind(k.action, k.slot, key)
	if !ok {
		k.refused = true
		return
	}
	k.keys.settings.Change(func(s *settings.Settings) { s.Keys = bindings })
	k.keys.director.back()
}

// act cancels: what is not a key cannot be bound.
func (k *keyPrompt) act(control.Action) { k.keys.director.back() }

func (k *keyPrompt) point(_ image.Point, clicked bool) {
	if clicked {
		k.keys.director.back()
	}
}

func (k *keyPrompt) isMenu() bool { return true }

func (k *keyPrompt) draw(c *scene.Canvas) {
	panel := k.keys.panel()
	panel.Rows[k.action].Values[k.slot] = k.keys.T("Press a key")
	panel.Footer = k.keys.devices.wording(k.keys.T("Esc: cancel"), k.keys.T("B: cancel"))
	if k.refused {
		panel.Footer = k.keys.T("That key is needed elsewhere.") + "     " + panel.Footer
	}
	panel.Draw(c)
}
