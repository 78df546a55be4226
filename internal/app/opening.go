package app

import (
	"errors"
	"fmt"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/app/desktop"
	"snake/internal/gfx"
	"snake/internal/text/typeface"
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

	visible    bool // a diagnosis keeps its window hidden
	fullscreen bool
}

func openWindow(display Display, videoDriver string, font *typeface.Font) (*window, error) {
	desk := desktop.Open(videoDriver)
	gpu := display.Renderer == GPU || display.Renderer != Software && desk.GPU
	blank := window{desktop: desk, scale: display.Scale, driver: videoDriver}
	w := blank
	err := w.create(display, font, gpu)
	if err != nil && gpu && display.Renderer != GPU {
		w = blank
		err = w.create(display, font, false)
	}
	if err != nil {
		desk.Close()
		return nil, err
	}
	w.x11 = x11InfoOf(videoDriver, w.native.GetWMInfo)
	return &w, nil
}

// x11InfoOf is nil on any other window system, where SDL must not even be
// asked: its answer can be larger than the binding's SysWMInfo, and overwrite Go's memory.
func x11InfoOf(videoDriver string, ask func() (*sdl.SysWMInfo, error)) *sdl.X11Info {
	if videoDriver != x11 {
		return nil
	}
	info, _ := ask()
	if info == nil {
		return nil
	}
	return info.GetX11Info()
}

func (w *window) create(display Display, font *typeface.Font, gpu bool) (err error) {
	var flags uint32 = sdl.WINDOW_HIDDEN | sdl.WINDOW_RESIZABLE
	if gpu { // SDL's software renderer does not support high-DPI screens.
		flags |= sdl.WINDOW_ALLOW_HIGHDPI
	}
	const centred = sdl.WINDOWPOS_CENTERED
	w.native, err = sdl.CreateWindow("Snake", centred, centred, defaultSide, defaultSide, flags)
	if w.native == nil {
		return fmt.Errorf("open a window: %w", err)
	}
	if w.driver == x11 && gpu {
		err = w.chooseRenderer(font)
	}
	if err == nil {
		w.setIcon()
		w.place(display)
		// The renderer comes last, so that its first buffer fits the window.
		w.screen, err = gfx.Open(w.native, font, gpu)
	}
	if err != nil {
		return errors.Join(err, w.native.Destroy())
	}
	if w.lostFullscreen() {
		w.fullscreen = false // It is asked for again after the first picture.
	}
	return nil
}

// chooseRenderer finds a renderer that works while the window is hidden. On X, SDL
// replaces the window for each kind that it tries, which must not be seen.
func (w *window) chooseRenderer(font *typeface.Font) error {
	trial, err := gfx.Open(w.native, font, true)
	if err != nil {
		return err
	}
	sdl.SetHint(sdl.HINT_RENDER_DRIVER, trial.Driver())
	trial.Close()
	return nil
}

// place gives the window its starting size, and shows it.
func (w *window) place(display Display) {
	w.resize(w.startingSize(display.Size), w.usableArea())
	if !display.visible {
		return
	}
	if w.setFullscreen(display.fullscreen) != nil {
		w.fullscreen = false // It is tried again, with a warning, after the first picture.
	}
	w.native.Show()
	sdl.PumpEvents() // SDL learns the size that the window was really given.
}
