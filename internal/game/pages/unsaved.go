package pages

import (
	"path/filepath"
	"strings"

	"snake/internal/player/store"
	"snake/internal/view/menu"
)

// Unsaved is the page that says what quitting would lose. Its first row tries to save again, and quits if that works.
func (p *Pages) Unsaved(unsaved store.Unsaved) menu.Source {
	ui := p.UI
	advice := ui.T("If the disk is full, free some space and try again.")
	tried := func(left store.Unsaved) {
		if left.Err == nil {
			ui.Quit()
			return
		}
		unsaved = left
		advice = ui.T("It still cannot be saved.")
	}
	tryAgain := func() { ui.Store.FinishSaving(tried) }
	return func() menu.Page {
		return menu.Page{Title: ui.T("Not saved"), Rows: []menu.Row{
			menu.Note(ui.F("If you quit now, you lose: %s.", strings.Join(p.unsavedNames(unsaved), ", "))),
			menu.Note(unsaved.Err.Error()),
			menu.Note(advice),
			menu.Item(ui.T("Try again"), "", tryAgain),
			menu.Item(ui.T("Quit anyway"), "", ui.Quit),
			ui.BackRow(),
		}}
	}
}

// unsavedNames lists what is unsaved, the player's own work first.
func (p *Pages) unsavedNames(unsaved store.Unsaved) (names []string) {
	ui := p.UI
	for _, path := range unsaved.Mazes {
		names = append(names, ui.F("your drawing %s", filepath.Base(path)))
	}
	if unsaved.Scores {
		names = append(names, ui.T("new scores"))
	}
	if unsaved.Games {
		names = append(names, ui.T("unfinished games"))
	}
	if unsaved.Replays {
		names = append(names, ui.T("new replays"))
	}
	if unsaved.Settings {
		names = append(names, ui.T("changed settings"))
	}
	return names
}
