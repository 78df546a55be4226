package host

import (
	"slices"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/route"
	"snake/internal/player/replay"
)

// prompt tells where Enter leads from a board that waits for its first move. Its zero value is no prompt.
type prompt struct {
	text  string
	route route.Route
}

// prompt names a saved game that can be continued. On the opening board, with none, it is Home.
func (s *Screen) prompt() prompt {
	status := s.game.Status()
	if status.Begun || s.IsUnrecorded() {
		return prompt{}
	}
	ui := s.ui
	button := ui.Devices.ConfirmName()
	if ui.Devices.Pointing {
		button = ui.T("Tap here")
	}
	games := s.gamesToOffer()
	switch {
	case len(games) > 0:
		name, standing := s.host.Describe(games[0].Game)
		return prompt{ui.F("%s: continue %s", button, name+", "+standing), route.Continue{Game: games[0]}}
	case status.IsOpening && ui.Devices.Pointing:
		return prompt{ui.F("%s: Home, with more games", button), route.Home{}}
	case status.IsOpening:
		return prompt{text: ui.F("%s: Home, with more games", ui.Devices.MenuName())}
	}
	return prompt{}
}

// gamesToOffer lists every saved game on the opening board. On any other, the player has chosen a game, and is
// offered only runs of that.
func (s *Screen) gamesToOffer() []replay.SavedGame {
	if s.game.Status().IsOpening {
		return s.host.Saved.All()
	}
	return s.game.About().Runs
}

// readyHints puts the way to the menu after the game's first hints, which matter most.
func (s *Screen) readyHints() []string {
	ui := s.ui
	d := ui.Devices
	about := s.game.About()
	var keys []string
	switch {
	case d.Pointing:
	case s.IsUnrecorded():
		keys = []string{d.Hint(control.Menu, about.Leave)}
	case !s.game.Status().IsOpening:
		keys = []string{d.Hint(control.Pause, ui.C("hint", "pause")), d.Hint(control.Menu, ui.C("hint", "menu"))}
	case s.prompt().route != nil:
		keys = []string{d.Hint(control.Pause, ui.C("hint", "pause")), d.Hint(control.Menu, ui.T("Home"))}
	default: // The line above already leads to Home.
		keys = []string{d.Hint(control.Pause, ui.C("hint", "pause"))}
	}
	return devices.Phrases(slices.Concat(about.Hints, keys, about.LastHints)...)
}
