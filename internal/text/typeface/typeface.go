// Package typeface measures and draws text in the game's embedded font, and
// borrows what that lacks from the system's fonts.
package typeface

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// remembered bounds the cache of widths; a screen holds far fewer texts.
const remembered = 512

// Font is the embedded font at every size. Sizes are in pixels.
type Font struct {
	embedded *sfnt.Font
	system   *systemFonts
	widths   map[line]int
	scratch  sfnt.Buffer
}

type line struct {
	text string
	size int
}

// New loads the font.
func New() *Font {
	embedded, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return &Font{embedded: embedded, system: newSystemFonts(fontFolders(), ""), widths: map[line]int{}}
}

// SetLanguage chooses among the regional forms of Han characters. It takes a
// name such as ja, zh_TW or ko_KR.UTF-8.
func (f *Font) SetLanguage(language string) {
	if regionOf(language) != f.system.region {
		f.system = newSystemFonts(f.system.folders, language)
		clear(f.widths)
	}
}

// CanDraw reports whether all of the text can be shown. Width and Draw leave
// out what cannot.
func (f *Font) CanDraw(text string) bool {
	_, whole := f.layOut(text)
	return whole
}

// Width is how many pixels wide a line of text is.
func (f *Font) Width(text string, size int) int {
	width, known := f.widths[line{text, size}]
	if !known {
		if len(f.widths) >= remembered {
			clear(f.widths)
		}
		runs, _ := f.layOut(text)
		var advance fixed.Int26_6
		for _, r := range runs {
			advance += font.MeasureString(f.face(r.font, size), r.text)
		}
		width = advance.Ceil()
		f.widths[line{text, size}] = width
	}
	return width
}

// Draw puts a line of text in the middle of dst.
func (f *Font) Draw(dst draw.Image, text string, size int, ink color.Color) {
	face, area := f.face(f.embedded, size), dst.Bounds()
	capitals := max(face.Metrics().CapHeight, -face.Metrics().CapHeight).Round()
	pen := font.Drawer{
		Dst: dst,
		Src: image.NewUniform(ink),
		Dot: fixed.P(area.Min.X+(area.Dx()-f.Width(text, size))/2, area.Min.Y+(area.Dy()+capitals)/2),
	}
	runs, _ := f.layOut(text)
	for _, r := range runs {
		pen.Face = f.face(r.font, size)
		pen.DrawString(r.text)
	}
}

func (f *Font) face(outlines *sfnt.Font, size int) font.Face {
	// Hinting puts every letter on a whole pixel, which keeps stems sharp, but
	// spaces very small text unevenly and parts letters that should join.
	hinting := font.HintingFull
	if size < 16 || outlines != f.embedded {
		hinting = font.HintingNone
	}
	face, err := opentype.NewFace(outlines, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: hinting})
	if err != nil {
		panic(err) // NewFace accepts every size
	}
	return face
}
