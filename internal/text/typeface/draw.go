package typeface

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// painter fills glyph outlines. It keeps its buffers between glyphs.
type painter struct {
	rasteriser vector.Rasterizer
	mask       image.Alpha
}

// draw puts a line on a baseline that starts at origin.
func (p *painter) draw(dst draw.Image, l line, size int, ink color.Color, origin fixed.Point26_6) {
	source := image.NewUniform(ink)
	for _, glyph := range l.glyphs {
		mask := p.rasterise(glyph, size, origin)
		draw.DrawMask(dst, mask.Rect, source, image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
}

// rasterise gives a glyph's coverage, placed in a line that starts at origin. The mask is valid until the next call.
func (p *painter) rasterise(g glyph, size int, origin fixed.Point26_6) *image.Alpha {
	outline, _ := g.face.GlyphDataOutline(g.id) // A space has none.
	place := func(point opentype.SegmentPoint) fixed.Point26_6 {
		scaled := fixed.Point26_6{X: toPixels(point.X, g.face, size), Y: -toPixels(point.Y, g.face, size)}
		return origin.Add(g.offset).Add(scaled)
	}

	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, point := range segment.ArgsSlice() {
			x, y := place(point).X.Floor(), place(point).Y.Floor()
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	within := func(point opentype.SegmentPoint) (x, y float32) {
		at := place(point).Sub(fixed.P(bounds.Min.X, bounds.Min.Y))
		return float32(at.X) / 64, float32(at.Y) / 64
	}

	p.rasteriser.Reset(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		ax, ay := within(segment.Args[0])
		bx, by := within(segment.Args[1])
		cx, cy := within(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			p.rasteriser.ClosePath()
			p.rasteriser.MoveTo(ax, ay)
		case opentype.SegmentOpLineTo:
			p.rasteriser.LineTo(ax, ay)
		case opentype.SegmentOpQuadTo:
			p.rasteriser.QuadTo(ax, ay, bx, by)
		case opentype.SegmentOpCubeTo:
			p.rasteriser.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
	p.rasteriser.ClosePath() // A CFF2 outline leaves its contours open.
	return p.fill(bounds)
}

func (p *painter) fill(bounds image.Rectangle) *image.Alpha {
	count := bounds.Dx() * bounds.Dy()
	pixels := slices.Grow(p.mask.Pix[:0], count)[:count]
	p.mask = image.Alpha{Pix: pixels, Stride: bounds.Dx(), Rect: bounds}
	p.rasteriser.DrawOp = draw.Src
	p.rasteriser.Draw(&p.mask, bounds, image.Opaque, image.Point{})
	return &p.mask
}

// toPixels scales a length in a font's own units. It drops fractions of a unit, as plainFont does.
func toPixels(units float32, face *font.Face, size int) fixed.Int26_6 {
	return fixed.Int26_6(math.Round(math.Trunc(float64(units)) * float64(fixed.I(size)) / float64(face.Upem())))
}
