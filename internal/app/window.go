package app

import (
	"fmt"
	"image"
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/app/desktop"
	"snake/internal/gfx"
	"snake/internal/view/scene"
)

// window is the game's one window. SDL measures it in units of its own: pixels
// on X and Windows, and points where the window system does the scaling.
type window struct {
	native  *sdl.Window
	screen  *gfx.Screen
	desktop *desktop.Desktop
	driver  string       // SDL's name for the window system
	x11     *sdl.X11Info // nil on the others
	scale   float64      // as asked for, or zero
	shown   image.Point  // the size of the last frame

	fullscreen     bool        // as last asked for
	seenFullscreen bool        // as the window manager last had it
	windowed       image.Point // the size to go back to, where no window manager remembers it
}

func (w *window) close() {
	w.screen.Close()
	_ = w.native.Destroy() // nothing can be done about a failure
	w.desktop.Close()
}

func (w *window) show(picture *scene.Scene) error {
	resized := picture.Size != w.shown
	if resized {
		w.screen.Reset()
	}
	err := w.screen.Draw(picture)
	if err != nil {
		w.screen.Reset() // The device may have been lost with no event to say so.
		err = w.screen.Draw(picture)
	}
	// On a console SDL replaces its buffers in the act of showing one, so up to
	// two frames after a resize are lost.
	lost := resized && w.driver == bareConsole
	for again := 0; lost && again < 2 && err == nil; again++ {
		w.screen.Expose()
		err = w.screen.Draw(picture)
	}
	w.shown = picture.Size
	if err != nil {
		return fmt.Errorf("cannot draw: %w", err)
	}
	return nil
}

// Pixels is the size of the picture.
func (w *window) Pixels() image.Point { return w.screen.Size() }

// Density is the pixels in one of SDL's units.
func (w *window) Density() float64 {
	width, _ := w.native.GetSize()
	pixels, _ := w.native.GLGetDrawableSize() // needs no renderer, and no OpenGL
	if w.screen != nil {
		pixels = int32(w.screen.Size().X)
	}
	return float64(max(1, pixels)) / float64(max(1, width))
}

// desktopScale is how many of SDL's units make a point.
func (w *window) desktopScale() float64 {
	if w.driver == windows {
		if _, dpi, _, err := sdl.GetDisplayDPI(w.display()); err == nil {
			return float64(dpi) / desktop.PlainDPI
		}
	}
	return w.desktop.Scale
}

// pixelsPerPoint is the scale of the picture.
func (w *window) pixelsPerPoint() float64 {
	if w.scale != 0 {
		return w.scale
	}
	// The scale is rounded, so that an odd pixel of width cannot change the grid.
	return max(1, math.Round(w.Density()*w.desktopScale()*20)/20)
}

func (w *window) view() scene.View {
	return scene.View{Pixels: w.screen.Size(), Scale: w.pixelsPerPoint()}
}
