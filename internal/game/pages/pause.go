package pages

import (
	"snake/internal/game/route"
	"snake/internal/view/menu"
)

// Pause is the short menu that Esc opens in a game. It begins with the rows that the game offers.
func (p *Pages) Pause(to route.PauseMenu) menu.Source {
	ui := p.UI
	openHelp := func() {
		if to.Help != nil {
			ui.OpenMenu(to.Help)
		} else {
			ui.OpenMenu(p.help(ui.Nav.Game().Match.Setup))
		}
	}
	return func() menu.Page {
		return menu.Page{Title: to.Title, Rows: append(to.GameRows(),
			menu.Link(ui.T("How to play"), openHelp),
			menu.Link(ui.T("Settings"), func() { ui.Nav.Go(route.Settings{}) }),
			menu.Item(ui.T("Home"), "", func() { ui.Nav.Go(route.Home{}) }),
		)}
	}
}
