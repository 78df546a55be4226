package typeface

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// run is text of one font, in the order in which it is drawn from the left.
type run struct {
	font *sfnt.Font
	text string
}

// layOut turns a line into runs, and reports whether nothing was left out.
func (f *Font) layOut(text string) (runs []run, whole bool) {
	if !strings.ContainsFunc(text, f.lacks) {
		return []run{{f.embedded, text}}, true
	}
	letters := slices.DeleteFunc([]rune(norm.NFC.String(text)), isVowelPoint)
	letters = visualOrder(joinArabic(letters))
	letters = slices.DeleteFunc(letters, isInvisible)
	latin := f.latinFont(letters)
	whole = true
	for _, letter := range letters {
		if unicode.IsSpace(letter) && f.lacks(letter) {
			letter = ' '
		}
		source := latin
		if !unicode.Is(unicode.Latin, letter) || source == nil {
			source = f.fontFor(letter)
		}
		if source == nil {
			whole = false
			continue
		}
		// A run each: kerning assumes that pairs are in reading order.
		runs = append(runs, run{source, string(letter)})
	}
	return runs, whole
}

// lacks reports whether a letter is beyond the embedded font.
func (f *Font) lacks(letter rune) bool {
	index, err := f.embedded.GlyphIndex(&f.scratch, letter)
	return err != nil || index == 0 || unicode.IsControl(letter)
}

// fontFor finds the font to draw a letter in, or nil.
func (f *Font) fontFor(letter rune) *sfnt.Font {
	switch {
	case !f.lacks(letter):
		return f.embedded
	case !standsAlone(letter):
		return nil
	}
	return f.system.find(string(letter))
}

// latinFont finds one font for all the Latin letters of a line, so that
// Vietnamese is not a patchwork of two. It is nil if the embedded one will do.
func (f *Font) latinFont(letters []rune) *sfnt.Font {
	latin := slices.DeleteFunc(slices.Clone(letters), func(r rune) bool { return !unicode.Is(unicode.Latin, r) })
	if !slices.ContainsFunc(latin, f.lacks) {
		return nil
	}
	return f.system.find(string(latin))
}

// standsAlone reports whether a letter reads properly when simply set beside
// its neighbours. India's scripts, for one, need a shaping engine.
func standsAlone(letter rune) bool {
	if unicode.Is(unicode.Arabic, letter) && unicode.IsLetter(letter) {
		return isArabicForm(letter) || len(arabicForms(string(letter))) > 0
	}
	return unicode.IsGraphic(letter) && unicode.In(letter,
		unicode.Common, unicode.Inherited, unicode.Latin, unicode.Greek, unicode.Cyrillic,
		unicode.Armenian, unicode.Georgian, unicode.Ethiopic, unicode.Hebrew, unicode.Arabic,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo, unicode.Hangul)
}

// isVowelPoint matches the marks that everyday Hebrew and Arabic do without.
func isVowelPoint(r rune) bool {
	const firstHebrew, lastArabic = 0x0590, 0x06FF
	return firstHebrew <= r && r <= lastArabic && unicode.Is(unicode.Mn, r)
}

func isInvisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }
