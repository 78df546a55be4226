// Package typeface measures, wraps and draws text in the game's embedded font. Letters that
// this font lacks come from the system's fonts.
package typeface

import (
	"bytes"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gomedium"
)

// maxCachedWidths bounds the cache of widths. A screen holds far fewer texts.
const maxCachedWidths = 512

// Font is the embedded font at every size, with its fallbacks. Sizes are in pixels.
// One goroutine uses it.
type Font struct {
	embedded  *font.Face
	fallbacks fallbacks
	shaper    shaper
	painter   painter
	widths    map[sizedText]int
}

type sizedText struct {
	text string
	size int
}

// New loads the embedded font.
func New() *Font {
	embedded, err := font.ParseTTF(bytes.NewReader(gomedium.TTF))
	if err != nil {
		panic(err) // The font is compiled in.
	}
	return &Font{embedded: embedded, fallbacks: newFallbacks(), widths: map[sizedText]int{}}
}

// SetLanguage chooses among the regional forms of Han characters. It takes a name such as ja or zh_TW.
func (f *Font) SetLanguage(language string) {
	region := regionOf(language)
	if region != f.fallbacks.region {
		f.fallbacks.setRegion(region)
		clear(f.widths)
	}
}

// CanDraw reports whether all of the text can be shown. Width and Draw leave out what cannot.
// A letter whose font is still being searched for counts as one that can.
func (f *Font) CanDraw(text string) bool {
	letters := normalise(text)
	f.requestFonts(letters)
	for _, letter := range letters {
		if f.needsFallback(letter) && f.fallbacks.isMissing(letter) {
			return false
		}
	}
	return true
}

// Width is how many pixels wide a line of text is.
func (f *Font) Width(text string, size int) int {
	key := sizedText{text, size}
	width, cached := f.widths[key]
	if cached {
		return width
	}
	if len(f.widths) >= maxCachedWidths {
		clear(f.widths)
	}
	width = f.layOut(text, size).width.Ceil()
	f.widths[key] = width
	return width
}

// capHeight is the height of a capital letter, in pixels.
func (f *Font) capHeight(size int) int {
	height := toPixels(f.embedded.LineMetric(font.CapHeight), f.embedded, size)
	if size >= minSnappedSize {
		return height.Ceil()
	}
	return height.Round()
}
