package pages

import (
	"path/filepath"
	"strings"

	"snake/internal/player/effect"
	"snake/internal/view/menu"
)

// Unsaved is the page that says what quitting would lose. Its first row tries to save again, and quits if that works.
func (p *Pages) Unsaved(unsaved effect.Unsaved) menu.Source {
	ui := p.UI
	advice := ui.T("If the disk is full, free some space and try again.")
	quit := func() { ui.Effects.Add(effect.Quit{}) }
	tried := func(left effect.Unsaved) {
		if left.Err == nil {
			quit()
			return
		}
		unsaved = left
		advice = ui.T("It still cannot be saved.")
	}
	tryAgain := func() { ui.Effects.Add(effect.FinishSaving{Then: tried}) }
	return func() menu.Page {
		return menu.Page{Title: ui.T("Not saved"), Rows: []menu.Row{
			menu.Note(ui.F("If you quit now, you lose: %s.", strings.Join(p.unsavedNames(unsaved), ", "))),
			menu.Note(unsaved.Err.Error()),
			menu.Note(advice),
			menu.Item(ui.T("Try again"), "", tryAgain),
			menu.Item(ui.T("Quit anyway"), "", quit),
			ui.BackRow(),
		}}
	}
}

// unsavedNames lists what is unsaved, the player's own work first.
func (p *Pages) unsavedNames(unsaved effect.Unsaved) (names []string) {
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
