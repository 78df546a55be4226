package game

import (
	"snake/internal/effect"
	"snake/internal/match"
	"snake/internal/menu"
	"snake/internal/profile"
)

func mainPage(s *shared, d director) menu.Source {
	return func() menu.Page {
		return menu.Page{Title: "Snake", Rows: append(d.stage().menuRows(),
			link("New game", s, d, newGamePage),
			link("Watch", s, d, watchPage),
			link("Scores", s, d, scoresPage),
			link("How to play", s, d, helpPage),
			link("Settings", s, d, settingsPage),
			menu.Item("Quit", "", d.quit),
		)}
	}
}

func newGamePage(s *shared, d director) menu.Source {
	var rows []menu.Row
	for _, kind := range match.Kinds() {
		row := menu.Item(kind.Title, kind.Blurb, func() { chooseMode(s, d, kind) })
		if kind.Sketch != nil {
			row.Picture = s.picture(kind.Mode, kind.Sketch)
		}
		rows = append(rows, row)
	}
	rows = append(rows, dailyItem(s, d), pasteItem(s, d), backItem(d))
	page := menu.Page{Title: "New game", Rows: rows}
	return func() menu.Page { return page }
}

// chooseMode starts a game, or first asks for what the mode needs.
func chooseMode(s *shared, d director, kind match.Kind) {
	switch kind.Needs {
	case match.NeedsLevel:
		d.open(newPicker(s, d))
	case match.NeedsSeats:
		d.open(newLobby(s, d, kind.Mode))
	case match.NeedsVariant:
		d.openPage(arcadePage(s, d))
	default:
		begin(d, match.Setup{Mode: kind.Mode})
	}
}

// begin puts a new game in front of the player.
func begin(d director, setup match.Setup) {
	d.deal(setup)
	d.closeMenus()
}

func watchPage(s *shared, d director) menu.Source {
	return func() menu.Page {
		var rows []menu.Row
		if s.records.HasReplay(profile.LastGame) {
			rows = append(rows, watchItem("Last game", s, d, profile.LastGame))
		}
		return menu.Page{Title: "Watch", Rows: append(rows,
			menu.Item("Demo", "a bot fills the board", d.watchDemo),
			backItem(d),
		)}
	}
}

func watchItem(label string, s *shared, d director, name string) menu.Row {
	return menu.Item(label, "", func() { s.effects.Add(effect.LoadReplay{Name: name, Then: d.watch}) })
}
