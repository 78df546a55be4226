// Package gfx paints scenes in a window. It knows shapes, not snakes or menus.
package gfx

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// Screen is a window's renderer and what it last showed.
type Screen struct {
	painter
	window  *sdl.Window
	history scene.History
	changed []sdl.Rect

	preload   *scene.Preload // of the last scene
	preloaded int            // how many of its shapes have been dealt with
}

// Open makes a renderer for a window: an accelerated one if gpu is set, and
// otherwise one that draws in memory. Either keeps in time with the screen
// where it can: some consoles garble a picture that does not.
//
// The window must keep its size until the first Draw. OpenGL takes a buffer
// here, and Mesa reads the window's size again only after that buffer has been shown.
func Open(window *sdl.Window, font *typeface.Font, gpu bool) (*Screen, error) {
	sdl.SetHint(sdl.HINT_RENDER_BATCHING, "1")
	index := -1
	flags := uint32(sdl.RENDERER_ACCELERATED)
	if !gpu {
		index = softwareDriver()
		flags = sdl.RENDERER_SOFTWARE
	}
	renderer, err := sdl.CreateRenderer(window, index, flags|sdl.RENDERER_PRESENTVSYNC)
	if renderer == nil {
		return nil, fmt.Errorf("make a renderer: %w", err)
	}
	s := &Screen{window: window}
	s.painter = painter{renderer: renderer, font: font, cache: cache{sprites: map[sprite]*cached{}}}
	s.gpu = s.Driver() != "software" // SDL_RENDER_DRIVER outranks the flags
	return s, nil
}

func softwareDriver() int {
	count, _ := sdl.GetNumRenderDrivers()
	for i := range count {
		var info sdl.RendererInfo
		if _, err := sdl.GetRenderDriverInfo(i, &info); err == nil && info.Name == "software" {
			return i
		}
	}
	return -1
}

// Close frees the renderer and its textures.
func (s *Screen) Close() { destroy(s.renderer) }

// Driver is SDL's name for the renderer.
func (s *Screen) Driver() string {
	info, err := s.renderer.GetInfo()
	if err != nil {
		return "unknown"
	}
	return info.Name
}

// Size is the window's size in real pixels.
func (s *Screen) Size() image.Point {
	width, height := s.window.GetSize()
	if s.gpu {
		if w, h, err := s.renderer.GetOutputSize(); err == nil {
			width, height = w, h
		}
	}
	return image.Pt(max(1, int(width)), max(1, int(height)))
}

// Expose tells the screen that the window has lost its picture.
func (s *Screen) Expose() { s.history.Forget() }

// Reset tells the screen that its textures are lost or the wrong size too.
func (s *Screen) Reset() {
	s.clear()
	s.preloaded = 0
	s.Expose()
}

// Preloading reports whether the last scene asked for sprites that may not have been made yet.
func (s *Screen) Preloading() bool { return s.preload != nil && s.preloaded < len(s.preload.Shapes) }

// Preload makes at most one of those sprites, so that it never holds up a frame or a key for long.
func (s *Screen) Preload() {
	for before := s.made; s.Preloading() && s.made == before; s.preloaded++ {
		// After a failure, Draw tries again when it needs the sprite, and reports the error then.
		_, _ = s.get(spriteOf(&s.preload.Shapes[s.preloaded], color.RGBA{}), s.build)
	}
}

// Draw shows a scene, and does nothing if it is the one on screen.
func (s *Screen) Draw(next *scene.Scene) error {
	if next.Preload != s.preload {
		s.preload = next.Preload
		s.preloaded = 0
	}
	damage := s.history.Damage(next)
	if len(damage) == 0 {
		return nil
	}
	defer s.endFrame(next)
	if s.gpu {
		// A GPU's back buffer does not survive being presented.
		err := s.paint(next, image.Rectangle{Max: next.Size})
		s.renderer.Present()
		return err
	}
	s.framebuffer = framebufferOf(s.window)
	s.changed = s.changed[:0]
	for _, area := range damage {
		if err := s.paint(next, area); err != nil {
			return err
		}
		s.changed = append(s.changed, sdlRect(area))
	}
	return errors.Join(s.catchUp(), s.window.UpdateSurfaceRects(s.changed))
}
