package pages

import (
	"snake/internal/game/route"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
	"snake/internal/view/menu"
)

// languageRow has a globe on it, so that a player who cannot read the present language can find it.
func (p *Pages) languageRow() menu.Row {
	ui := p.UI
	row := menu.Item(ui.T("Language"), ui.Language.Name(), func() { ui.Nav.Go(route.Languages{}) })
	row.Icon = ui.Looks.Art.Globe
	return row
}

// Languages lists each language by its own name. It leaves out any language that no font can draw.
func (p *Pages) Languages() menu.Page {
	ui := p.UI
	rows := []menu.Row{p.languageChoice(locale.Auto, ui.T("Automatic"))}
	for _, language := range locale.Languages() {
		if ui.Font.CanDraw(language.Name()) {
			rows = append(rows, p.languageChoice(language, language.Name()))
		}
	}
	return menu.Page{Title: ui.T("Language"), Rows: append(rows, ui.BackRow())}
}

func (p *Pages) languageChoice(language locale.Language, name string) menu.Row {
	ui := p.UI
	var mark string
	if language == p.Settings.Language {
		mark = "●"
	}
	return menu.Item(name, mark, func() {
		p.Settings.Change(func(s *settings.Settings) { s.Language = language })
		ui.UseLanguage(language)
		ui.Nav.Back()
	})
}
