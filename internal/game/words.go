package game

import (
	"snake/internal/player/settings"
	"snake/internal/text/locale"
	"snake/internal/text/typeface"
	"snake/internal/view/menu"
)

// words is the texts of the language in force.
type words struct {
	locale.Catalogue
	language locale.Language
	font     *typeface.Font
	system   []string // the languages that the system asks for
}

// speak changes to a language, or to the next best that there is a font for.
func (s *shared) speak(wanted locale.Language) {
	s.language = wanted.Resolve(s.system, s.font.CanDraw)
	s.font.SetLanguage(s.language.String())
	var err error
	if s.Catalogue, err = s.language.Load(); err != nil {
		s.notices.add(err.Error())
	}
}

// languageRow names each language in its own words, and passes over any that cannot be drawn.
func (s *shared) languageRow() menu.Row {
	value := s.T("Automatic")
	if name := s.settings.Language.Name(); s.settings.Language != locale.Auto && s.font.CanDraw(name) {
		value = name
	}
	return menu.Choice(s.T("Language"), value, func(by int) {
		choices := append([]locale.Language{locale.Auto}, locale.Languages()...)
		next := menu.Next(choices, s.settings.Language, by)
		for !s.font.CanDraw(next.Name()) {
			next = menu.Next(choices, next, by)
		}
		s.settings.Change(func(s *settings.Settings) { s.Language = next })
		s.speak(next)
	})
}

// keyWord translates the name of a key that has a word on it, or of a cluster.
func (w *words) keyWord(name string) string {
	switch name {
	case "Space":
		return w.C("key", "Space")
	case "Enter":
		return w.C("key", "Enter")
	case "Backspace":
		return w.C("key", "Backspace")
	case "Arrows":
		return w.C("key", "Arrows")
	case "Keypad":
		return w.C("key", "Keypad")
	case "Up", "Down", "Left", "Right":
		return w.T(name)
	}
	return name
}
