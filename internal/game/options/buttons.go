package options

import (
	"snake/internal/control"
	"snake/internal/player/settings"
	"snake/internal/view/kit"
)

// stickButtons is the page on which the buttons of a plain joystick are assigned.
func (o *options) stickButtons() kit.Page {
	ui := o.ui
	var rows []kit.Node
	for _, action := range control.StickActions() {
		button := kit.Label(ui.Devices.StickButtonName(action))
		rows = append(rows, kit.Entry(o.actionName(action), "", func() { o.askForButton(action) }, button))
	}
	restore := kit.Button(ui.T("Restore the buttons"), func() { o.setStickButtons(control.DefaultStickButtons()) })
	return kit.Page{Title: ui.T("Joystick buttons"), Body: kit.Column(append(rows, restore)...)}
}

func (o *options) setStickButtons(buttons control.StickButtons) {
	o.settings.Change(func(s *settings.Settings) { s.StickButtons = buttons })
}

func (o *options) askForButton(action control.Action) {
	ui := o.ui
	ui.Nav.Open(&prompt{
		ui:      ui,
		title:   o.actionName(action),
		request: ui.T("Press a button"),
		refusal: ui.T("That button is needed elsewhere."),
		wayOut:  ui.T("Move the stick to cancel"),
		offer:   func(in control.Input) answer { return o.offerButton(in.Button, action) },
	})
}

// offerButton tries to assign a button. An input that is no button of a plain joystick has the number 0.
func (o *options) offerButton(button int, action control.Action) answer {
	buttons := o.settings.StickButtons
	switch {
	case button == 0:
		return noAnswer
	case !buttons.CanAssign(action, button):
		return refused
	}
	o.setStickButtons(buttons.Assign(action, button))
	return accepted
}
