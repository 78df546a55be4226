package gfx

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// sprite is a style at a size: all that decides a shape's pixels.
type sprite struct {
	scene.Style
	size image.Point
	// backdrop fills the corners of a bare shape, which can then be copied as it is.
	// Without a GPU that is several times cheaper than blending it.
	backdrop color.RGBA
}

func spriteOf(shape *scene.Shape, background color.RGBA) sprite {
	s := sprite{Style: shape.Style, size: shape.Rect.Size()}
	if shape.Bare && shape.Fade == 0 {
		s.backdrop = background
	}
	return s
}

func (s sprite) pixels() int { return s.size.X * s.size.Y }

// disposable reports whether a sprite that has left the screen is unlikely to come back soon.
func (s sprite) disposable() bool {
	const largestCell = 128 * 128
	if s.Drawing != nil || s.Counter {
		return false
	}
	return s.Text != "" || s.Mosaic != nil || s.pixels() > largestCell
}

// opaque reports whether it can be copied without blending.
func (s sprite) opaque() bool {
	square := s.Form == scene.Box && s.Radius == 0 && s.Fill.A != 0
	return s.Fade == 0 && (s.backdrop.A != 0 || square)
}

// picture draws the sprite, without its fade.
func (s sprite) picture(font *typeface.Font) (*image.RGBA, error) {
	picture := image.NewRGBA(image.Rectangle{Max: s.size})
	draw.Draw(picture, picture.Rect, image.NewUniform(s.backdrop), image.Point{}, draw.Src)
	layer := func(inset int, paint color.RGBA) error {
		area := picture.Rect.Inset(inset)
		if paint.A == 0 || area.Empty() {
			return nil
		}
		mask, err := formMask(s.Form, area.Size(), max(0, s.Radius-inset))
		if err == nil {
			draw.DrawMask(picture, area, image.NewUniform(paint), image.Point{}, mask, image.Point{}, draw.Over)
		}
		return err
	}
	err := errors.Join(layer(0, s.Edge), layer(s.Border, s.Fill))
	if s.Drawing != nil && err == nil {
		var drawn *image.RGBA
		drawn, err = rasterise(s.Drawing, s.size)
		if err == nil {
			draw.Draw(picture, picture.Rect, drawn, image.Point{}, draw.Over)
		}
	}
	if s.Text != "" {
		font.Draw(picture, s.Text, s.TextSize, s.Ink)
	}
	return picture, err
}

// upload makes a page from an area of a sprite's picture. The picture is drawn
// opaque and faded as a whole, so that its parts do not show through each other.
func (p *painter) upload(s sprite, picture *image.RGBA, area image.Rectangle) (page, error) {
	var format uint32 = sdl.PIXELFORMAT_ARGB8888
	var blend sdl.BlendMode = sdl.BLENDMODE_BLEND
	if s.opaque() {
		format = sdl.PIXELFORMAT_RGB888
		blend = sdl.BLENDMODE_NONE
	}
	result, err := newPage(p.renderer, format, sdl.TEXTUREACCESS_STATIC, area)
	if err != nil {
		return result, err
	}
	corner := &picture.Pix[picture.PixOffset(area.Min.X, area.Min.Y)]
	return result, errors.Join(
		result.texture.Update(nil, unsafe.Pointer(corner), picture.Stride),
		result.texture.SetBlendMode(blend),
		result.texture.SetAlphaMod(255-s.Fade),
	)
}

// toStraightBGRA turns Go's premultiplied pixels into ARGB8888 as a
// little-endian machine stores it: the format SDL blends fastest.
func toStraightBGRA(pixels []byte) {
	for p := pixels; len(p) >= 4; p = p[4:] {
		p[0], p[2] = p[2], p[0]
		if alpha := int(p[3]); alpha != 0 && alpha != 255 {
			for i := range 3 {
				p[i] = byte(min(255, int(p[i])*255/alpha))
			}
		}
	}
}
