package pages

import (
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/view/menu"
)

// ClassicGames lists Classic, and the other modes whose board is made from the window.
func (p *Pages) ClassicGames() menu.Source {
	ui := p.UI
	var rows []menu.Row
	for _, kind := range match.Kinds() {
		if kind.Needs != match.NeedsGrid {
			continue
		}
		row := menu.Item(ui.T(kind.Title), ui.T(kind.Blurb), func() { ui.Nav.Go(route.ChooseMode{Mode: kind.Mode}) })
		if kind.Sketch != nil {
			row.Picture = ui.Looks.Sketch(kind.Mode, kind.Sketch)
		}
		rows = append(rows, row)
	}
	return menu.Fixed(menu.Page{Title: ui.T("Classic"), Rows: append(rows, ui.BackRow())})
}
