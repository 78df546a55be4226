// Package typeface measures, wraps and draws text in the game's embedded font. Letters that
// this font lacks come from the system's fonts.
package typeface

import (
	"bytes"
	"image/color"
	"image/draw"
	"sync"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"
)

// maxCachedWidths bounds the cache of widths. A screen holds far fewer texts.
const maxCachedWidths = 512

// Font is the embedded font at every size, with its fallbacks. Sizes are in pixels.
// One goroutine uses it.
type Font struct {
	plain     plainFont
	embedded  func() *font.Face // the same font, loaded for shaping when first needed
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
	return &Font{
		plain:     newPlainFont(),
		embedded:  sync.OnceValue(loadEmbeddedFace),
		fallbacks: newFallbacks(),
		widths:    map[sizedText]int{},
	}
}

func loadEmbeddedFace() *font.Face {
	face, err := font.ParseTTF(bytes.NewReader(gomedium.TTF))
	if err != nil {
		panic(err) // The font is compiled in.
	}
	return face
}

// SetLanguage chooses among the regional forms of Han characters. It takes a name such as ja or zh_TW.
func (f *Font) SetLanguage(language string) {
	f.fallbacks.pinned = isWrittenInHan(language)
	region := regionOf(language)
	if region != f.fallbacks.region {
		f.fallbacks.setRegion(region)
		f.forgetTexts()
	}
}

// forgetTexts empties the cache of widths, and the shaper's buffers, which hold on to fonts.
func (f *Font) forgetTexts() {
	clear(f.widths)
	f.shaper = shaper{}
}

// CanDraw reports whether all of the text can be shown. Width and Draw leave out what cannot.
// A letter whose font is still being searched for counts as one that can.
func (f *Font) CanDraw(text string) bool {
	if f.plain.hasAll(text) {
		return true
	}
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
	if f.plain.hasAll(text) {
		width = f.plain.width(text, size)
	} else {
		width = f.layOut(text, size).width.Ceil()
	}
	f.widths[key] = width
	return width
}

// Draw puts a line of text in the middle of dst.
func (f *Font) Draw(dst draw.Image, text string, size int, ink color.Color) {
	area := dst.Bounds()
	left := area.Min.X + (area.Dx()-f.Width(text, size))/2
	baseline := area.Min.Y + (area.Dy()+f.plain.capHeight(size))/2
	if f.plain.hasAll(text) {
		f.plain.draw(dst, text, size, ink, fixed.P(left, baseline))
	} else {
		f.painter.draw(dst, f.layOut(text, size), size, ink, fixed.P(left, baseline))
	}
}
