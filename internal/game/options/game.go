package options

import (
	"fmt"
	"slices"

	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/sfx"
	"snake/internal/view/kit"
)

func (o *options) gameSettings() kit.Node {
	return kit.Column(o.speed(), o.turnBased(), o.volume(), kit.If(!o.ui.Kiosk, o.start()))
}

// speed is that of games between players, while one is in hand.
func (o *options) speed() *kit.Control {
	game := o.ui.Nav.Game()
	choice := o.ui.SpeedChoice(o.settings)
	if game.HasRivals() {
		choice = o.ui.VersusSpeedChoice(o.settings)
	}
	isDemo := game.Match != nil && slices.Contains(game.Match.Seats, match.FillerBot)
	isReplay := game.Watched && !isDemo
	return o.markIgnored(o.warnOfRestart(choice), game.FixedSpeed || isReplay || o.inPuzzle())
}

func (o *options) turnBased() *kit.Control {
	game := o.ui.Nav.Game()
	toggle := o.toggle(o.ui.T("Turn-based"), func(s *settings.Settings) *bool { return &s.TurnBased })
	toggle.Help = o.ui.T("In games for one player, the snake waits for each move.")
	followsFriend := game.Match != nil && game.Match.Friend.Known
	return o.markIgnored(o.warnOfRestart(toggle), game.HasRivals() || game.Watched || followsFriend || o.inPuzzle())
}

// warnOfRestart adds to a setting's help, once the speed has been changed under a game.
func (o *options) warnOfRestart(setting *kit.Control) *kit.Control {
	if o.ui.Nav.Game().WillRestart {
		setting.Help += " " + o.ui.T("A new speed starts a new game")
	}
	return setting
}

func (o *options) volume() *kit.Control {
	value := fmt.Sprintf("%d%%", o.settings.Volume)
	if o.settings.Muted {
		value = o.ui.T("Muted")
	}
	return kit.Choice(o.ui.T("Volume"), value, o.adjustVolume).WithHelp(o.ui.T("How loud the sounds are."))
}

func (o *options) adjustVolume(by int) {
	volume := min(max(o.settings.Volume+10*by, 0), 100)
	switch {
	case o.settings.Muted:
		o.settings.SetMuted(false)
	case volume == o.settings.Volume:
		return // A held key would pile up the sound until it clips.
	default:
		o.settings.Change(func(s *settings.Settings) { s.Volume = volume })
	}
	o.ui.PlaySound(sfx.Crunch)
}

func (o *options) start() *kit.Control {
	ui := o.ui
	var value, help string
	switch o.settings.Start {
	case settings.StartHome:
		value = ui.T("Home")
		help = ui.T("Snake always opens on Home.")
	case settings.StartClassic:
		value = ui.T("Classic")
		help = ui.T("Snake always opens on Classic.")
	default:
		value = ui.T("By last game")
		help = ui.T("Snake opens on Classic, or on Home if you last played something else.")
	}
	return kit.Choice(ui.T("Open on"), value, func(by int) {
		start := kit.Next(settings.Starts(), o.settings.Start, by)
		o.settings.Change(func(s *settings.Settings) { s.Start = start })
	}).WithHelp(help)
}
