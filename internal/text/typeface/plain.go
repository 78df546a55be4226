package typeface

import (
	"image"
	"image/color"
	"image/draw"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// minSnappedSize is the smallest size at which each letter starts on a whole pixel. That keeps
// stems sharp, but would space smaller text unevenly.
const minSnappedSize = 16

// plainFont draws text that is all in the embedded font. Such text needs no shaping, so a game in
// English never pays the time and memory to load the shaping engine.
type plainFont struct {
	outlines *sfnt.Font
	buffer   sfnt.Buffer
}

func newPlainFont() plainFont {
	outlines, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // The font is compiled in.
	}
	return plainFont{outlines: outlines}
}

func (p *plainFont) has(letter rune) bool {
	index, err := p.outlines.GlyphIndex(&p.buffer, letter)
	return err == nil && index != 0 && !unicode.IsControl(letter)
}

func (p *plainFont) hasAll(text string) bool {
	for _, letter := range text {
		if !p.has(letter) {
			return false
		}
	}
	return true
}

func (p *plainFont) width(text string, size int) int {
	return font.MeasureString(p.face(size), text).Ceil()
}

// capHeight is the height of a capital letter, in pixels.
func (p *plainFont) capHeight(size int) int { return p.face(size).Metrics().CapHeight.Round() }

// draw puts text on a baseline that starts at origin.
func (p *plainFont) draw(dst draw.Image, text string, size int, ink color.Color, origin fixed.Point26_6) {
	pen := font.Drawer{Dst: dst, Src: image.NewUniform(ink), Face: p.face(size), Dot: origin}
	pen.DrawString(text)
}

func (p *plainFont) face(size int) font.Face {
	options := opentype.FaceOptions{Size: float64(size), DPI: 72}
	if size >= minSnappedSize {
		options.Hinting = font.HintingFull
	}
	face, err := opentype.NewFace(p.outlines, &options)
	if err != nil {
		panic(err) // NewFace accepts every size.
	}
	return face
}
