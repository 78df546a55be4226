package host

import (
	"slices"

	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/view/kit"
)

// openMenu opens the pause menu. The opening board goes straight to Home, and a game that is only tried back to
// where it was tried from.
func (s *Screen) openMenu() {
	switch {
	case s.IsUnrecorded():
		s.ui.Nav.Back()
	case s.game.Status().IsOpening:
		s.ui.Nav.Go(route.Home{})
	default:
		s.pause()
		s.host.openPauseMenu(s.game.About, s.menuButtons)
	}
}

func (s *Screen) menuButtons() (first *kit.Control, others []kit.Node) {
	ui := s.ui
	if s.game.Status().WillRestart {
		return kit.Primary(ui.T("New game"), ui.Nav.Resume).WithHelp(ui.T("A new speed starts a new game")), nil
	}
	playOn := func() {
		ui.Nav.Resume()
		s.resume()
	}
	return kit.Primary(ui.T("Resume"), playOn), []kit.Node{kit.Button(ui.T("Restart"), s.playAgain)}
}

// openPauseMenu opens the one menu of all games and replays.
func (h *Host) openPauseMenu(about func() About, buttons func() (first *kit.Control, others []kit.Node)) {
	ui := h.UI
	ui.Notices.Dismiss()
	ui.OpenCard(func() kit.Page {
		game := about()
		first, others := buttons()
		first.ID = "first" // Its label changes with the speed.
		others = append(others, game.Buttons...)
		others = append(others,
			kit.Button(ui.T("How to play"), func() { openHelp(ui, game.Help()) }),
			kit.Button(ui.T("Settings"), func() { ui.Nav.Go(route.Settings{}) }),
		)
		return kit.Page{Title: game.Name, Body: kit.Column(first, menuRows(ui, others), h.homeButton())}
	})
}

// menuRows puts buttons in pairs where the window is so low that Home would be out of sight.
func menuRows(ui *screen.UI, buttons []kit.Node) kit.Node {
	const lowestForOneColumn = 32 // ems
	if ui.View.Ems().Y >= lowestForOneColumn {
		return kit.Column(buttons...)
	}
	return inPairs(slices.DeleteFunc(buttons, func(button kit.Node) bool { return button == nil }))
}

// homeButton tells a player who has never been there what Home is for.
func (h *Host) homeButton() *kit.Control {
	ui := h.UI
	home := kit.Button(ui.T("Home"), func() { ui.Nav.Go(route.Home{}) })
	if !h.Settings.SeenHome {
		more := kit.Text{Words: ui.T("More games are there"), Size: kit.Small, Ink: kit.Accent, Align: kit.Centre}
		home.Face = kit.Lines(home.Face, more)
	}
	return home
}

func openHelp(ui *screen.UI, lessons []kit.Node) {
	ui.OpenPage(func() kit.Page { return kit.Page{Title: ui.T("How to play"), Body: kit.Gallery(lessons...)} })
}
