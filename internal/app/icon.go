package app

import (
	"image"
	"image/png"
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"snake/packaging"
)

// setIcon gives up quietly: a window works without an icon.
func (w *window) setIcon() {
	decoded, _ := png.Decode(strings.NewReader(packaging.Icon))
	icon, ok := decoded.(*image.NRGBA)
	if !ok {
		return
	}
	width, height := int32(icon.Rect.Dx()), int32(icon.Rect.Dy())
	surface, _ := sdl.CreateRGBSurfaceWithFormat(0, width, height, 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if surface != nil {
		copy(surface.Pixels(), icon.Pix)
		w.native.SetIcon(surface)
		surface.Free()
	}
}
