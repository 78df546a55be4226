// Package typeface measures and draws text in the game's embedded font.
package typeface

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// remembered bounds the cache of widths; a screen holds far fewer texts.
const remembered = 512

// Font is the embedded font at every size. Sizes are in pixels.
type Font struct {
	outlines *opentype.Font
	widths   map[line]int
}

type line struct {
	text string
	size int
}

// New loads the font.
func New() *Font {
	outlines, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return &Font{outlines, map[line]int{}}
}

// Width is how many pixels wide a line of text is.
func (f *Font) Width(text string, size int) int {
	width, known := f.widths[line{text, size}]
	if !known {
		if len(f.widths) >= remembered {
			clear(f.widths)
		}
		width = font.MeasureString(f.face(size), text).Ceil()
		f.widths[line{text, size}] = width
	}
	return width
}

// Draw puts a line of text in the middle of dst.
func (f *Font) Draw(dst draw.Image, text string, size int, ink color.Color) {
	face, area := f.face(size), dst.Bounds()
	capitals := max(face.Metrics().CapHeight, -face.Metrics().CapHeight).Round()
	pen := font.Drawer{
		Dst:  dst,
		Src:  image.NewUniform(ink),
		Face: face,
		Dot:  fixed.P(area.Min.X+(area.Dx()-f.Width(text, size))/2, area.Min.Y+(area.Dy()+capitals)/2),
	}
	pen.DrawString(text)
}

func (f *Font) face(size int) font.Face {
	// Hinting puts every letter on a whole pixel, which keeps stems sharp, but
	// spaces very small text unevenly.
	hinting := font.HintingFull
	if size < 16 {
		hinting = font.HintingNone
	}
	face, err := opentype.NewFace(f.outlines, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: hinting})
	if err != nil {
		panic(err) // NewFace accepts every size
	}
	return face
}
