package home

import (
	"snake/internal/game/route"
	"snake/internal/game/words"
	"snake/internal/player/replay"
	"snake/internal/view/kit"
)

// continueButton offers the first of the saved games. Its second button lists the others.
func (h *Home) continueButton(games []replay.SavedGame) *kit.Control {
	ui := h.UI
	button := kit.Primary(ui.T("Continue"), h.goTo(route.Continue{Game: games[0]}))
	if others := games[1:]; len(others) > 0 {
		button.Second = kit.Action{Verb: ui.T("Others"), Do: func() { h.openOthers(others) }}
	}
	detail := kit.Detail(words.Join(h.Host.Describe(games[0].Game)))
	detail.MostLines = 3 // A player's maze may have any name.
	button.Face = kit.Line(kit.Stretch(kit.Lines(kit.Label(button.Label), detail)), secondButton(button.Second))
	return button
}

// openOthers lists some saved games. The list closes as one is chosen, because playing puts it out of date.
func (h *Home) openOthers(games []replay.SavedGame) {
	ui := h.UI
	row := func(index int) *kit.Control {
		saved := games[index]
		name, standing := h.Host.Describe(saved.Game)
		resume := func() {
			ui.Nav.Back()
			ui.Nav.Go(route.Continue{Game: saved})
		}
		return kit.ListEntry(name, words.Join(standing, ui.DayName(saved.Played, ui.Now())), resume)
	}
	ui.OpenPage(func() kit.Page {
		return kit.Page{Title: ui.T("Saved games"), Body: kit.List{Count: len(games), Cell: row}}
	})
}
