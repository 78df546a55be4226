// Package words holds the language in use, and the phrases that several screens share.
package words

import (
	"snake/internal/text/locale"
	"snake/internal/text/typeface"
)

// Words translates texts into the language in use.
type Words struct {
	locale.Catalogue
	Language locale.Language
	Font     *typeface.Font

	systemLanguages []string // those that the system asks for, the best first
}

// New makes words that are English until SetLanguage is called.
func New(font *typeface.Font, systemLanguages []string) *Words {
	return &Words{Font: font, systemLanguages: systemLanguages}
}

// SetLanguage changes to a language, or to the next best one that there is a font for.
func (w *Words) SetLanguage(wanted locale.Language) (err error) {
	w.Language = wanted.Resolve(w.systemLanguages, w.Font.CanDraw)
	w.Font.SetLanguage(w.Language.String())
	w.Catalogue, err = w.Language.Load()
	return err
}
