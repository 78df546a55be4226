package app

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/desktop"
	"snake/internal/gfx"
	"snake/internal/scene"
	"snake/internal/typeface"
)

// Renderer is a choice of how to draw.
type Renderer string

// The choices.
const (
	Auto     Renderer = "auto"
	GPU      Renderer = "gpu"
	Software Renderer = "software"
)

// Display is how the window should be made.
type Display struct {
	Size     image.Point // in points; zero for the default
	Scale    float64     // zero to follow the screen
	Renderer Renderer
}

// window is the game's one window. SDL measures it in units of its own: pixels
// on X, and points where the window system does the scaling.
type window struct {
	native     *sdl.Window
	screen     *gfx.Screen
	facts      desktop.Facts
	scale      float64 // as asked for, or zero
	fullscreen bool
	windowed   image.Point // the size to go back to, where no window manager remembers it
	driver     string      // SDL's name for the window system
	shown      image.Point // the size of the last frame
}

// openWindow makes a window, still hidden.
func openWindow(display Display, videoDriver string, font *typeface.Font) (*window, error) {
	w := &window{facts: desktop.Probe(videoDriver), scale: display.Scale, driver: videoDriver}
	gpu := display.Renderer == GPU || display.Renderer != Software && w.facts.GPU
	err := w.create(font, gpu)
	if err != nil && gpu && display.Renderer != GPU {
		err = w.create(font, false)
	}
	if err != nil {
		return nil, err
	}
	w.setIcon()
	w.resize(w.startingSize(display.Size), w.room())
	return w, nil
}

func (w *window) create(font *typeface.Font, gpu bool) (err error) {
	var flags uint32 = sdl.WINDOW_HIDDEN | sdl.WINDOW_RESIZABLE
	if gpu { // SDL's software renderer knows nothing of a doubled screen
		flags |= sdl.WINDOW_ALLOW_HIGHDPI
	}
	w.native, err = sdl.CreateWindow("Snake", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, defaultSide, defaultSide, flags)
	if w.native == nil {
		return fmt.Errorf("open a window: %w", err)
	}
	w.screen, err = gfx.Open(w.native, font, gpu)
	if err != nil {
		return errors.Join(err, w.native.Destroy())
	}
	return nil
}

func (w *window) close() {
	w.screen.Close()
	_ = w.native.Destroy() // nothing can be done about a failure
}

func (w *window) show(picture *scene.Scene) error {
	err := w.screen.Draw(picture)
	if err != nil {
		w.screen.Reset() // the device may have been lost without a word
		err = w.screen.Draw(picture)
	}
	// On these, up to two frames after a resize go to buffers that are on their way out.
	lost := picture.Size != w.shown && (w.driver == wayland || w.driver == bareConsole)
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

// density is the pixels in one of SDL's units.
func (w *window) density() float64 {
	width, _ := w.native.GetSize()
	return float64(w.screen.Size().X) / float64(max(1, width))
}

func (w *window) view() scene.View {
	view := scene.View{Pixels: w.screen.Size(), Scale: w.scale}
	if view.Scale == 0 {
		// Rounded, so that an odd pixel of width cannot change the grid.
		view.Scale = max(1, math.Round(w.density()*w.facts.Scale*20)/20)
	}
	return view
}
