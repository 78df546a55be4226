package options

import (
	"snake/internal/control"
	"snake/internal/player/settings"
	"snake/internal/view/kit"
)

// controlSettings has settings only for the devices that the player has.
func (o *options) controlSettings() kit.Node {
	ui := o.ui
	rumble := o.toggle(ui.T("Rumble"), func(s *settings.Settings) *bool { return &s.Rumble })
	rumble.Help = ui.T("The pad shakes when your snake eats or crashes.")
	// Translators: the pad's buttons that choose and go back change places.
	swap := o.toggle(ui.T("Swap buttons"), func(s *settings.Settings) *bool { return &s.SwapButtons })
	swap.Help = ui.T("The pad's buttons that choose and go back change places.")
	stickButtons := kit.Button(ui.T("Joystick buttons"), func() { ui.OpenPage(o.stickButtons) })
	stickButtons.Help = ui.T("Choose what each button of your joystick does.")

	general := kit.Column(
		o.sensitivity(),
		o.twoButtons(),
		kit.If(ui.Devices.HasHadPad(), rumble),
		kit.If(ui.Devices.HasGamepad(), swap),
		kit.If(ui.Devices.HasPlainJoystick(), stickButtons),
	)
	return kit.Row(general, kit.If(ui.Devices.HasKeyboard(), o.keys()))
}

func (o *options) sensitivity() *kit.Control {
	ui := o.ui
	titles := map[control.Sensitivity]string{
		control.LowSensitivity:    ui.C("sensitivity", "Low"),
		control.NormalSensitivity: ui.C("sensitivity", "Normal"),
		control.HighSensitivity:   ui.C("sensitivity", "High"),
	}
	return kit.Choice(ui.T("Sensitivity"), titles[o.settings.Sensitivity], func(by int) {
		next := kit.Next(control.Sensitivities(), o.settings.Sensitivity, by)
		o.settings.Change(func(s *settings.Settings) { s.Sensitivity = next })
	}).WithHelp(ui.T("The higher it is, the less a stick or a swipe must move to steer."))
}

func (o *options) twoButtons() *kit.Control {
	toggle := o.toggle(o.ui.T("Two buttons"), func(s *settings.Settings) *bool { return &s.TwoButtons })
	toggle.Help = o.ui.T("Left and right turn the snake to its own left and right.")
	return o.markIgnored(toggle, o.inPuzzle() || o.ui.Nav.Game().Watched)
}

func (o *options) actionName(action control.Action) string {
	ui := o.ui
	return map[control.Action]string{
		control.Up:      ui.T("Up"),
		control.Down:    ui.T("Down"),
		control.Left:    ui.T("Left"),
		control.Right:   ui.T("Right"),
		control.Pause:   ui.T("Pause"),
		control.Mute:    ui.T("Mute"),
		control.Confirm: ui.C("button", "Choose"),
		control.Back:    ui.C("button", "Go back"),
		control.Menu:    ui.T("Menu"),
		// Translators: the buttons that step through the editor's tools, or through a replay.
		control.StepBack: ui.C("button", "Previous"),
		control.StepOn:   ui.C("button", "Next"),
	}[action]
}
