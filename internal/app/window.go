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

const (
	defaultSide = 700 // points
	titleBar    = 32  // points; its real height is not known until it is shown
)

// window is the game's one window. SDL measures it in units of its own: pixels
// on X, and points where the window system does the scaling.
type window struct {
	native     *sdl.Window
	screen     *gfx.Screen
	facts      desktop.Facts
	scale      float64 // as asked for, or zero
	fullscreen bool
	windowed   image.Point // the size to go back to, where no window manager remembers it
	wayland    bool
	shown      image.Point // the size of the last frame
}

// openWindow makes a window, still hidden.
func openWindow(display Display, videoDriver string, font *typeface.Font) (*window, error) {
	w := &window{facts: desktop.Probe(videoDriver), scale: display.Scale, wayland: videoDriver == "wayland"}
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
	if w.screen, err = gfx.Open(w.native, font, gpu); err != nil {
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
	// On Wayland, two frames after a resize can go to buffers of the old size.
	for again := 0; again < 2 && err == nil && w.wayland && picture.Size != w.shown; again++ {
		w.screen.Expose()
		err = w.screen.Draw(picture)
	}
	if w.shown = picture.Size; err != nil {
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

// startingSize is in SDL's units. The default gives way to a small screen.
func (w *window) startingSize(asked image.Point) image.Point {
	unitsPerPoint := w.view().Scale / w.density()
	units := func(points int) int { return min(MaxSide, max(1, int(math.Round(float64(points)*unitsPerPoint)))) }
	if asked != (image.Point{}) {
		return image.Pt(units(asked.X), units(asked.Y))
	}
	room := w.room()
	return image.Pt(min(units(defaultSide), int(room.W)), min(units(defaultSide), int(room.H)))
}

// room is the part of the screen that the window's inside can take.
func (w *window) room() sdl.Rect {
	room, err := sdl.GetDisplayUsableBounds(w.display())
	if err != nil || room.Empty() {
		return sdl.Rect{W: defaultSide, H: defaultSide}
	}
	if w.facts.WindowManager {
		room.H -= int32(titleBar * w.facts.Scale)
	}
	return room
}

// MaxSide is the longest side that SDL allows a window.
const MaxSide = 16384

func (w *window) display() int {
	index, _ := w.native.GetDisplayIndex()
	return max(0, index)
}

// resize gives the window a size, in the middle of an area.
func (w *window) resize(size image.Point, area sdl.Rect) {
	width, height := int32(size.X), int32(size.Y)
	w.native.SetSize(width, height)
	w.native.SetPosition(area.X+max(0, area.W-width)/2, area.Y+max(0, area.H-height)/2)
}

func (w *window) setFullscreen(on bool) error {
	if on == w.fullscreen {
		return nil
	}
	w.fullscreen = on
	if w.facts.WindowManager {
		if on {
			return w.native.SetFullscreen(sdl.WINDOW_FULLSCREEN_DESKTOP)
		}
		return w.native.SetFullscreen(0)
	}
	// On X, full screen is a request to the window manager. With none there
	// are no borders either, so the size of the screen does as well.
	if !on {
		w.resize(w.windowed, w.room())
		return nil
	}
	width, height := w.native.GetSize()
	w.windowed = image.Pt(int(width), int(height))
	screen, err := sdl.GetDisplayBounds(w.display())
	if err == nil {
		w.resize(image.Pt(int(screen.W), int(screen.H)), screen)
	}
	return err
}
