// Package pages has the menus: the pause menu, the options of each game, the help and the settings.
package pages

import (
	"snake/internal/game/campaign"
	"snake/internal/game/screen"
	"snake/internal/player/profile"
	"snake/internal/view/menu"
)

// Pages holds what the menus need, and makes them.
type Pages struct {
	UI       *screen.UI
	Settings *profile.Settings
	Records  *profile.Records
	Campaign *campaign.Campaign
}

// Message is a page of notes.
func (p *Pages) Message(title string, notes []string) menu.Source {
	page := menu.Page{Title: title}
	for _, note := range notes {
		page.Rows = append(page.Rows, menu.Note(note))
	}
	page.Rows = append(page.Rows, p.UI.BackRow())
	return menu.Fixed(page)
}
