package game

import "snake/internal/match"

func (g *Game) mainPage() page {
	rows := []row{item("Resume", "", g.closeMenus)}
	if g.play.show != nil {
		rows = append(rows, item("Stop watching", "", g.backToGame))
	} else if g.replays[unfinished] && !g.play.continued {
		rows = append(rows, item("Continue", "the game you left", func() { g.emit(LoadReplay{unfinished, g.Continue}) }))
	}
	return page{title: "Snake", rows: append(rows,
		g.link("New game", g.newGamePage),
		g.link("Watch", g.watchPage),
		item("Scores", "►", func() { g.open(g.scoresPage()) }),
		g.link("Settings", g.settingsPage),
		item("Quit", "", g.quit),
	)}
}

func (g *Game) newGamePage() page {
	p := page{title: "New game"}
	for _, m := range modes() {
		p.rows = append(p.rows, item(m.title, m.blurb, func() {
			if m.lobby != nil {
				g.open(m.lobby(g))
			} else {
				g.startFromMenu(match.Setup{Mode: m.name})
			}
		}))
	}
	p.rows = append(p.rows, g.backItem())
	return p
}

func (g *Game) startFromMenu(setup match.Setup) {
	g.start(setup)
	g.closeMenus()
}

func (g *Game) watchPage() page {
	p := page{title: "Watch"}
	if g.replays[lastGame] {
		p.rows = append(p.rows, g.watchItem("Last game", lastGame))
	}
	p.rows = append(p.rows,
		item("Records", "►", func() { g.open(g.scoresPage()) }),
		item("Demo", "a bot fills the board", g.startDemo),
		g.backItem(),
	)
	return p
}

func (g *Game) watchItem(label, name string) row {
	return item(label, "", func() { g.emit(LoadReplay{name, g.Watch}) })
}
