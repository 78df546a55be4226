package typeface

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// line is a line of text as glyphs, from left to right.
type line struct {
	glyphs []glyph
	width  fixed.Int26_6
}

type glyph struct {
	face   *font.Face
	id     font.GID
	offset fixed.Point26_6 // from the start of the baseline
}

// layOut shapes a line, leaving out the letters that have no font.
func (f *Font) layOut(text string, size int) line {
	letters := normalise(text)
	f.requestFonts(letters)
	letters = slices.DeleteFunc(letters, func(letter rune) bool {
		return f.needsFallback(letter) && f.fallbacks.faceFor(letter) == nil
	})

	var result line
	faces := facePicker{font: f, latin: f.latinFace(letters)}
	for _, run := range f.shaper.shape(letters, size, faces, f.fallbacks.region.language.Language()) {
		snapped := run.Face == f.embedded() && size >= minSnappedSize // Snapping would part joined letters.
		for _, shaped := range run.Glyphs {
			offset := fixed.Point26_6{X: result.width + shaped.XOffset, Y: -shaped.YOffset}
			if shaped.GlyphID != 0 { // Glyph 0 is the box that stands for a missing letter.
				result.glyphs = append(result.glyphs, glyph{run.Face, shaped.GlyphID, offset})
			}
			if snapped {
				result.width += fixed.I(shaped.Advance.Round())
			} else {
				result.width += shaped.Advance
			}
		}
	}
	return result
}

// normalise joins accents to their letters, and turns tabs and line ends into spaces.
func normalise(text string) []rune {
	letters := []rune(norm.NFC.String(text))
	for i, letter := range letters {
		if strings.ContainsRune("\t\n\v\f\r\u0085\u2028\u2029", letter) {
			letters[i] = ' '
		}
	}
	return letters
}

// needsFallback reports whether a letter is visible, and is not in the embedded font.
func (f *Font) needsFallback(letter rune) bool {
	return !f.plain.has(letter) && !unicode.IsSpace(letter) && !harfbuzz.IsDefaultIgnorable(letter)
}

func (f *Font) requestFonts(letters []rune) {
	for _, letter := range letters {
		if f.needsFallback(letter) {
			f.fallbacks.request(letter)
		}
	}
	if f.fallbacks.onFound == nil {
		f.fallbacks.searchNow()
	}
}

// latinFace is the font for a line's Latin letters. If one of them needs a fallback, all take it,
// so that Vietnamese is not a patchwork of two fonts.
func (f *Font) latinFace(letters []rune) *font.Face {
	for _, letter := range letters {
		if unicode.Is(unicode.Latin, letter) && f.needsFallback(letter) {
			return f.fallbacks.faceFor(letter)
		}
	}
	return f.embedded()
}

// facePicker chooses the font of each letter in a line.
type facePicker struct {
	font  *Font
	latin *font.Face
}

// ResolveFace implements shaping.Fontmap.
func (p facePicker) ResolveFace(letter rune) *font.Face {
	switch {
	case unicode.Is(unicode.Latin, letter) && has(p.latin, letter):
		return p.latin
	case p.font.needsFallback(letter):
		return p.font.fallbacks.faceFor(letter)
	}
	return p.font.embedded()
}

func has(face *font.Face, letter rune) bool {
	id, found := face.NominalGlyph(letter)
	return found && id != 0
}
