package game

import "snake/internal/match"

func (g *Game) mainPage() page {
	return page{title: "Snake", rows: []row{
		item("Resume", "", g.closeMenus),
		g.link("New game", g.newGamePage),
		item("Scores", "►", func() { g.open(g.scoresPage()) }),
		g.link("Settings", g.settingsPage),
		item("Quit", "", g.quit),
	}}
}

func (g *Game) newGamePage() page {
	p := page{title: "New game"}
	for _, m := range modes() {
		p.rows = append(p.rows, item(m.title, m.blurb, func() { g.startFromMenu(match.Setup{Mode: m.name}) }))
	}
	p.rows = append(p.rows, g.backItem())
	return p
}

func (g *Game) startFromMenu(setup match.Setup) {
	g.start(setup)
	g.closeMenus()
}
