package options

import (
	"snake/internal/player/settings"
	"snake/internal/text/locale"
	"snake/internal/view/kit"
)

// languages lists each language by its own name. It leaves out any language that no font can draw.
func (o *options) languages() kit.Node {
	ui := o.ui
	automatic := o.language(locale.Auto, ui.T("Automatic")).WithHelp(ui.T("Snake speaks the language of your system."))
	cells := []kit.Node{automatic}
	for _, language := range locale.Languages() {
		if name := o.languageNames()[language]; ui.Font.CanDraw(name) {
			cells = append(cells, o.language(language, name))
		}
	}
	return kit.Grid{Columns: 3, Cells: cells}
}

func readLanguageNames() map[locale.Language]string {
	names := map[locale.Language]string{}
	for _, language := range locale.Languages() {
		names[language] = language.Name()
	}
	return names
}

func (o *options) language(language locale.Language, name string) *kit.Control {
	if o.ui.Font.Width(name, o.ui.View.SmallText()) == 0 {
		name = language.String() // Its font is still being looked for.
	}
	button := kit.Button(name, func() {
		o.settings.Change(func(s *settings.Settings) { s.Language = language })
		o.ui.UseLanguage(language)
	})
	button.ID = languageID(language)
	if language == o.settings.Language {
		button.Plate = kit.Lit
	}
	return button
}

func languageID(language locale.Language) string { return "language " + string(language) }
