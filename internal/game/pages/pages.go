// Package pages has the menus: the main menu, the options of each game, the scores, the help and the settings.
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

// link is a row that opens another page. The page is made when the row is chosen.
func (p *Pages) link(label string, page func() menu.Source) menu.Row {
	return menu.Link(label, func() { p.UI.OpenMenu(page()) })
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
