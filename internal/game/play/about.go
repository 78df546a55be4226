package play

import (
	"slices"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/host"
	"snake/internal/player/replay"
	"snake/internal/view/kit"
)

// About gives the game's name, its help and its hints.
func (g *Game) About() host.About {
	about := g.Board.About()
	about.Buttons = []kit.Node{g.copyButton()}
	about.Runs = g.savedRuns()
	about.Leave = g.UI.T("Back to the editor")
	if g.Variant.Twists != 0 { // The score line shows the twists only as icons.
		about.Hints = append(about.Hints, g.UI.TwistsSummary(g.Variant.Twists))
	}
	about.Hints = append(about.Hints, g.moveHint())
	about.LastHints = g.windowHints()
	if g.retry != nil {
		about.Leave = g.UI.T("Stop practising")
		about.Hints = g.practiceHints()
	}
	return about
}

// savedRuns lists the saved runs of this game. Against a friend, only runs against that friend count.
func (g *Game) savedRuns() []replay.SavedGame {
	return slices.DeleteFunc(g.Saved.InSlot(replay.SlotOf(g.Setup)), func(saved replay.SavedGame) bool {
		return g.Friend.Known && saved.Game.(*replay.Replay).Friend != g.Friend
	})
}

// About gives the game's name and its help.
func (b *Board) About() host.About { return host.About{Name: b.mode.Name(b.Setup), Help: b.help} }

// moveHint tells how to steer with the device in the player's hands.
func (g *Game) moveHint() string {
	ui := g.UI
	d := ui.Devices
	switch {
	case g.Settings.TwoButtons && d.Pointing:
		return ui.T("Left and right buttons, or sides: turn")
	case g.Settings.TwoButtons:
		return ui.T("Left and right: turn")
	}
	return d.HintFor(d.SteeringName(), ui.C("hint", "move"))
}

// windowHints names the keys that work everywhere. The strip below a framed board has no room for them.
func (g *Game) windowHints() []string {
	ui := g.UI
	d := ui.Devices
	if d.Pointing || !g.Stretched || g.look.Traits().AlwaysFramed {
		return nil
	}
	mute := ui.C("hint", "mute")
	if g.Settings.Muted {
		mute = ui.C("hint", "unmute")
	}
	return devices.Phrases(
		d.Hint(control.Fullscreen, ui.C("hint", "full screen")),
		d.Hint(control.Mute, mute),
		d.Hint(control.Quit, ui.C("hint", "quit")),
	)
}
