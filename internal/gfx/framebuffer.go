package gfx

import (
	"image"
	"image/color"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/view/scene"
)

// framebuffer is a window's pixels in memory. Without a GPU, plain fills and
// drawings are painted straight into it. SDL's software renderer would allocate
// surfaces for each turned piece, and takes twice as long even for the others.
type framebuffer struct {
	pixels []uint32 // nil if there is no framebuffer
	stride int
	bounds image.Rectangle
}

// framebufferOf is empty unless a window has 32-bit pixels in the usual order. It is valid until the window is resized.
func framebufferOf(window *sdl.Window) framebuffer {
	surface, _ := window.GetSurface() // the renderer meets the same error, and reports it
	if surface == nil {
		return framebuffer{}
	}
	if format := surface.Format.Format; format != sdl.PIXELFORMAT_RGB888 && format != sdl.PIXELFORMAT_ARGB8888 {
		return framebuffer{}
	}
	stride := int(surface.Pitch) / 4
	return framebuffer{
		pixels: unsafe.Slice((*uint32)(surface.Data()), stride*int(surface.H)),
		stride: stride,
		bounds: image.Rect(0, 0, int(surface.W), int(surface.H)),
	}
}

func (f *framebuffer) fill(area image.Rectangle, paint color.RGBA) {
	area = area.Intersect(f.bounds)
	if area.Empty() {
		return
	}
	first := f.pixels[area.Min.Y*f.stride:][area.Min.X:area.Max.X]
	fillPixels(first, argb(255, paint.R, paint.G, paint.B))
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(f.pixels[y*f.stride+area.Min.X:], first)
	}
}

// draw paints a part of a picture, which lies on rect with a turn.
func (f *framebuffer) draw(picture *runImage, rect image.Rectangle, turn scene.Turn, part image.Rectangle) {
	// After an odd number of quarter turns, the picture's columns lie along the rows of the screen.
	lines := picture.rows
	if turn.Quarters%2 == 1 {
		lines = picture.columns
	}
	// The picture's first pixel shows from which sides the lines, and the pixels within them, are counted.
	origin := turn.Apply(image.Rect(0, 0, 1, 1), rect.Dx()).Min
	part = part.Intersect(f.bounds)
	left := part.Min.X - rect.Min.X
	for y := part.Min.Y; y < part.Max.Y; y++ {
		line := y - rect.Min.Y
		if origin.Y > 0 {
			line = origin.Y - line
		}
		drawLine(f.pixels[y*f.stride:][part.Min.X:part.Max.X], lines[line], left, origin.X)
	}
}

// drawLine paints runs on a row that begins so many pixels into the picture.
// If last is not 0, the runs count backwards from that pixel.
func drawLine(row []uint32, runs []run, skipped, last int) {
	for _, r := range runs {
		start := int(r.start)
		end := int(r.end)
		if last > 0 {
			start, end = last+1-end, last+1-start
		}
		start = max(start-skipped, 0)
		end = min(end-skipped, len(row))
		switch {
		case start >= end:
		case r.colour>>24 == 255:
			fillPixels(row[start:end], r.colour)
		default:
			blendPixels(row[start:end], r.colour)
		}
	}
}

func fillPixels(pixels []uint32, colour uint32) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		*(*[4]uint32)(pixels) = [4]uint32{colour, colour, colour, colour}
	}
	for i := range pixels {
		pixels[i] = colour
	}
}

// blendPixels lays a premultiplied colour over some pixels. It scales two channels with each multiplication.
func blendPixels(pixels []uint32, colour uint32) {
	const alternate = 0x00ff00ff
	through := 256 - colour>>24
	for i, below := range pixels {
		redAndBlue := ((below & alternate) * through >> 8) & alternate
		alphaAndGreen := ((below >> 8 & alternate) * through) &^ alternate
		pixels[i] = colour + redAndBlue + alphaAndGreen
	}
}
