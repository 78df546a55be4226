package game

import (
	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/profile"
	"snake/internal/view/menu"
)

func mainPage(s *shared, d director) menu.Source {
	return func() menu.Page {
		return menu.Page{Title: "Snake", Rows: append(d.stage().menuRows(),
			link(s.T("New game"), s, d, newGamePage),
			link(s.T("Watch"), s, d, watchPage),
			link(s.T("Scores"), s, d, scoresPage),
			link(s.T("How to play"), s, d, helpPage),
			link(s.T("Settings"), s, d, settingsPage),
			menu.Item(s.T("Quit"), "", d.quit),
		)}
	}
}

func newGamePage(s *shared, d director) menu.Source {
	var rows []menu.Row
	for _, kind := range match.Kinds() {
		row := menu.Item(s.T(kind.Title), s.T(kind.Blurb), func() { chooseMode(s, d, kind) })
		if kind.Sketch != nil {
			row.Picture = s.picture(kind.Mode, kind.Sketch)
		}
		rows = append(rows, row)
	}
	rows = append(rows, dailyItem(s, d), pasteItem(s, d), s.backItem(d))
	page := menu.Page{Title: s.T("New game"), Rows: rows}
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
			rows = append(rows, watchItem(s.T("Last game"), s, d, profile.LastGame))
		}
		return menu.Page{Title: s.T("Watch"), Rows: append(rows,
			menu.Item(s.T("Demo"), s.T("a bot fills the board"), d.watchDemo),
			s.backItem(d),
		)}
	}
}

func watchItem(label string, s *shared, d director, name string) menu.Row {
	return menu.Item(label, "", func() { s.effects.Add(effect.LoadReplay{Name: name, Then: d.watch}) })
}
