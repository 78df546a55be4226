package pages

import (
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
)

// Main is the main menu. It begins with the rows that the present game offers.
func (p *Pages) Main(gameRows func() []menu.Row) menu.Source {
	ui := p.UI
	return func() menu.Page {
		return menu.Page{Title: "Snake", Rows: append(gameRows(),
			p.link(ui.T("New game"), p.newGame),
			p.link(ui.T("Watch"), p.watch),
			p.link(ui.T("Scores"), p.scores),
			p.link(ui.T("How to play"), p.help),
			p.link(ui.T("Settings"), p.settings),
			menu.Item(ui.T("Quit"), "", func() { ui.Nav.Go(route.Quit{}) }),
		)}
	}
}

func (p *Pages) newGame() menu.Source {
	ui := p.UI
	var rows []menu.Row
	for _, kind := range match.Kinds() {
		row := menu.Item(ui.T(kind.Title), ui.T(kind.Blurb), func() { ui.Nav.Go(route.ChooseMode{Mode: kind.Mode}) })
		if kind.Sketch != nil {
			row.Picture = ui.Looks.Sketch(kind.Mode, kind.Sketch)
		}
		rows = append(rows, row)
	}
	rows = append(rows, p.dailyRow(), p.pasteRow(), ui.BackRow())
	return menu.Fixed(menu.Page{Title: ui.T("New game"), Rows: rows})
}

func (p *Pages) watch() menu.Source {
	ui := p.UI
	return func() menu.Page {
		var rows []menu.Row
		if p.Records.HasReplay(profile.LastGame) {
			rows = append(rows, p.watchRow(ui.T("Last game"), profile.LastGame))
		}
		demo := menu.Item(ui.T("Demo"), ui.T("a bot fills the board"), func() { ui.Nav.Go(route.Demo{}) })
		return menu.Page{Title: ui.T("Watch"), Rows: append(rows, demo, ui.BackRow())}
	}
}

// watchRow shows the replay that is saved under a name.
func (p *Pages) watchRow(label, name string) menu.Row {
	watch := func(r *replay.Replay) { p.UI.Nav.Go(route.Watch{Replay: r}) }
	return menu.Item(label, "", func() { p.UI.Effects.Add(effect.LoadReplay{Name: name, Then: watch}) })
}
