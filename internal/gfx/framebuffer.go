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
	part = part.Intersect(f.bounds).Sub(rect.Min)
	if part.Empty() {
		return
	}
	// After an odd number of quarter turns, the picture's columns lie along the rows of the screen.
	source := &picture.rows
	if turn.Quarters%2 == 1 {
		source = &picture.columns
	}
	// The picture's first pixel shows from which sides the lines, and the pixels within them, are counted.
	origin := turn.Apply(image.Rect(0, 0, 1, 1), rect.Dx()).Min
	to := placement{origin: (rect.Min.Y+origin.Y)*f.stride + rect.Min.X + origin.X, lineStep: f.stride, pixelStep: 1}
	if origin.Y > 0 {
		to.lineStep = -f.stride
		part.Min.Y, part.Max.Y = rect.Dy()-part.Max.Y, rect.Dy()-part.Min.Y
	}
	if origin.X > 0 {
		to.pixelStep = -1
		part.Min.X, part.Max.X = rect.Dx()-part.Max.X, rect.Dx()-part.Min.X
	}
	first := source.starts[part.Min.Y]
	end := source.starts[part.Max.Y]
	drawRuns(f.pixels, source.runs[first.run:end.run], to, part.Min.X, part.Max.X)
	drawDots(f.pixels, source.dots[first.dot:end.dot], to, part.Min.X, part.Max.X)
}

// placement is where a picture's first pixel goes in a framebuffer, and the steps to its other pixels.
type placement struct{ origin, lineStep, pixelStep int }

// drawRuns paints those parts of some runs that lie from left up to right in their lines.
func drawRuns(pixels []uint32, runs []run, to placement, left, right int) {
	for _, r := range runs {
		start := max(int(r.start), left)
		end := min(int(r.end), right)
		if start >= end {
			continue
		}
		first := to.origin + int(r.line)*to.lineStep + min(start*to.pixelStep, (end-1)*to.pixelStep)
		fillPixels(pixels[first:first+end-start], r.colour)
	}
}

// drawDots paints those dots that lie from left up to right in their lines.
func drawDots(pixels []uint32, dots []dot, to placement, left, right int) {
	for _, d := range dots {
		if at := int(d.at); at >= left && at < right {
			i := to.origin + int(d.line)*to.lineStep + at*to.pixelStep
			pixels[i] = over(d.colour, pixels[i])
		}
	}
}

// fillPixels writes four pixels at a time. The last four may overlap those before them.
func fillPixels(pixels []uint32, colour uint32) {
	if len(pixels) < 4 {
		for i := range pixels {
			pixels[i] = colour
		}
		return
	}
	four := [4]uint32{colour, colour, colour, colour}
	last := len(pixels) - 4
	for i := 0; i < last; i += 4 {
		*(*[4]uint32)(pixels[i : i+4]) = four
	}
	*(*[4]uint32)(pixels[last:]) = four
}

// over lays a premultiplied colour over a pixel. It scales two channels with each multiplication.
func over(colour, below uint32) uint32 {
	const alternate = 0x00ff00ff
	through := 256 - colour>>24
	redAndBlue := ((below & alternate) * through >> 8) & alternate
	alphaAndGreen := ((below >> 8 & alternate) * through) &^ alternate
	return colour + redAndBlue + alphaAndGreen
}
