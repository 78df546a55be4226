package gfx

import (
	"errors"
	"fmt"
	"image"

	sdlgfx "github.com/veandco/go-sdl2/gfx"
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/view/scene"
)

// oversample is how much larger a form is drawn before it is averaged down:
// SDL2_gfx fills shapes with hard edges.
const oversample = 8

// formMask is how much of each pixel a form covers.
func formMask(form scene.Form, size image.Point, radius int) (*image.Alpha, error) {
	if form != scene.Box {
		return smoothMask(form, size, 0)
	}
	// A box is its corners with a flat middle, so only the corners are drawn.
	radius = min(radius, size.X/2, size.Y/2)
	corners, err := smoothMask(form, image.Pt(min(size.X, 2*radius+1), min(size.Y, 2*radius+1)), radius)
	if err != nil {
		return nil, err
	}
	source := func(i, length, sourceLength int) int {
		return max(min(i, radius), i-(length-sourceLength))
	}
	mask := image.NewAlpha(image.Rectangle{Max: size})
	for y := range size.Y {
		row := corners.Pix[source(y, size.Y, corners.Rect.Dy())*corners.Stride:]
		for x := range size.X {
			mask.Pix[y*mask.Stride+x] = row[source(x, size.X, corners.Rect.Dx())]
		}
	}
	return mask, nil
}

func smoothMask(form scene.Form, size image.Point, radius int) (*image.Alpha, error) {
	picture, err := smooth(size, oversample, func(renderer *sdl.Renderer) error {
		return drawForm(renderer, form, size.Mul(oversample), int32(radius*oversample))
	})
	if err != nil {
		return nil, err
	}
	mask := image.NewAlpha(picture.Rect)
	for i := range mask.Pix {
		mask.Pix[i] = picture.Pix[4*i+3]
	}
	return mask, nil
}

// smooth calls draw on a clear surface that is factor times too large, and averages the result down.
func smooth(size image.Point, factor int, draw func(*sdl.Renderer) error) (*image.RGBA, error) {
	large := size.Mul(factor)
	format := uint32(sdl.PIXELFORMAT_RGBA32)
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(large.X), int32(large.Y), 32, format)
	if surface == nil {
		return nil, fmt.Errorf("make a %v surface: %w", large, err)
	}
	defer surface.Free()
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if renderer == nil {
		return nil, fmt.Errorf("draw on a surface: %w", err)
	}
	defer destroy(renderer)
	if err := errors.Join(draw(renderer), renderer.Flush()); err != nil {
		return nil, err
	}
	small := sdlgfx.ShrinkSurface(surface, factor, factor)
	if small == nil {
		return nil, errors.New("SDL2_gfx could not shrink a shape")
	}
	defer small.Free()

	// Averaging with clear black has premultiplied the colours, as Go wants them.
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], small.Pixels()[y*int(small.Pitch):])
	}
	return picture, nil
}

// drawForm fills a surface of some size with a form in white.
func drawForm(renderer *sdl.Renderer, form scene.Form, size image.Point, radius int32) error {
	// SDL2_gfx counts both ends of a span, and spills outside a box whose
	// radius is half its side.
	right := int32(size.X - 1)
	bottom := int32(size.Y - 1)
	white := sdl.Color{R: 255, G: 255, B: 255, A: 255}
	widest := int32(min(size.X, size.Y)-2) / 2
	var drawn bool
	switch form {
	case scene.Box:
		drawn = sdlgfx.RoundedBoxColor(renderer, 0, 0, right, bottom, min(radius, widest), white)
	case scene.Disc:
		// Unlike a circle around one pixel, this is centred at an even size.
		drawn = sdlgfx.RoundedBoxColor(renderer, 0, 0, right, bottom, widest, white)
	case scene.Diamond:
		x, y := int16(right), int16(bottom)
		drawn = sdlgfx.FilledPolygonColor(renderer, []int16{x / 2, x, x / 2, 0}, []int16{0, y / 2, y, y / 2}, white)
	}
	if !drawn {
		return errors.New("SDL2_gfx could not draw a shape")
	}
	return nil
}
