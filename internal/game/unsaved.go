package game

import (
	"path/filepath"
	"strings"

	"snake/internal/game/screen"
	"snake/internal/player/store"
	"snake/internal/view/kit"
)

// unsavedCard says what quitting would lose.
type unsavedCard struct {
	ui      *screen.UI
	unsaved store.Unsaved
	retried bool
}

func (u *unsavedCard) page() kit.Page {
	ui := u.ui
	advice := ui.T("If the disk is full, free some space and try again.")
	if u.retried {
		advice = ui.T("It still cannot be saved.")
	}
	return kit.Page{
		Title: ui.T("Not saved"),
		Body: kit.Column(
			kit.Note(ui.F("If you quit now, you lose: %s.", strings.Join(u.names(), ", "))),
			kit.Detail(u.unsaved.Err.Error()).Centred(),
			kit.Note(advice),
		),
		Foot: kit.Column(
			kit.Primary(ui.T("Try again"), u.tryAgain),
			kit.Row(kit.Button(ui.T("Back"), ui.Nav.Back), kit.Button(ui.T("Quit anyway"), ui.Quit)),
		),
	}
}

// tryAgain quits if everything can now be saved.
func (u *unsavedCard) tryAgain() {
	u.ui.Store.FinishSaving(func(left store.Unsaved) {
		if left.Err == nil {
			u.ui.Quit()
			return
		}
		u.unsaved = left
		u.retried = true
	})
}

// names lists what is unsaved, the player's own work first.
func (u *unsavedCard) names() (names []string) {
	ui := u.ui
	for _, path := range u.unsaved.Mazes {
		names = append(names, ui.F("your drawing %s", filepath.Base(path)))
	}
	if u.unsaved.Scores {
		names = append(names, ui.T("new scores"))
	}
	if u.unsaved.Games {
		names = append(names, ui.T("saved games"))
	}
	if u.unsaved.Replays {
		names = append(names, ui.T("new replays"))
	}
	if u.unsaved.Settings {
		names = append(names, ui.T("changed settings"))
	}
	return names
}
