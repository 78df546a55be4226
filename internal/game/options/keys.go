package options

import (
	"cmp"
	"strconv"

	"snake/internal/control"
	"snake/internal/player/settings"
	"snake/internal/view/kit"
)

// keys is a table of the actions, each with its keys.
func (o *options) keys() kit.Node {
	table := kit.Grid{Columns: 1 + control.Slots, Fixed: true}
	for _, action := range control.Rebindable() {
		table.Cells = append(table.Cells, kit.Note(o.actionName(action)))
		for slot := range control.Slots {
			table.Cells = append(table.Cells, o.keySlot(action, slot))
		}
	}
	restore := kit.Button(o.ui.T("Restore the keys"), func() { o.setKeys(control.DefaultBindings()) })
	return kit.Column(table, restore.WithHelp(o.ui.T("Every action gets the keys that it had at first.")))
}

// keySlot shows one key of an action. Its ID is the action's name, with a number after the first.
func (o *options) keySlot(action control.Action, slot int) *kit.Control {
	ui := o.ui
	name := ui.KeyWord(ui.Devices.Keyboard().Name(action, slot))
	button := kit.Button(cmp.Or(name, "+"), func() { o.askForKey(action, slot) })
	if name == "" {
		button.Plate = kit.Hollow
	}
	button.ID = o.actionName(action)
	if slot > 0 {
		button.ID += " " + strconv.Itoa(slot+1)
	}
	button.Verb = ui.C("hint", "change")
	return button.WithHelp(ui.T("Enter, Esc and the arrows always work in menus"))
}

func (o *options) setKeys(keys control.Bindings) {
	o.settings.Change(func(s *settings.Settings) { s.Keys = keys })
}

func (o *options) askForKey(action control.Action, slot int) {
	ui := o.ui
	ui.Nav.Open(&prompt{
		ui:      ui,
		title:   o.actionName(action),
		request: ui.T("Press a key"),
		refusal: ui.T("That key is needed elsewhere."),
		wayOut:  ui.Devices.Hint(control.Back, ui.C("hint", "cancel")),
		offer:   func(in control.Input) answer { return o.offerKey(in, action, slot) },
	})
}

// offerKey tries to bind a key. The keys that cancel and quit keep their meaning.
func (o *options) offerKey(in control.Input, action control.Action, slot int) answer {
	if in.Kind != control.KeyPressed || in.Key.Repeat {
		return noAnswer
	}
	keyboard := o.ui.Devices.Keyboard()
	meaning, cluster := keyboard.Lookup(in.Key)
	if meaning == control.Back || meaning == control.Quit {
		return noAnswer
	}
	o.ui.Devices.UseKeys(cluster)
	keys, allowed := keyboard.Rebind(action, slot, in.Key.Position)
	if !allowed {
		return refused
	}
	o.setKeys(keys)
	return accepted
}
