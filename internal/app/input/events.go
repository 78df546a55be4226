// Package input turns SDL's events into the player's inputs and news of the window.
package input

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

// Event is an input, a change to the window, or both.
type Event struct {
	Input  control.Input
	Window WindowChange
}

// WindowChange is something that the picture has to keep up with.
type WindowChange uint8

// The changes.
const (
	Unchanged WindowChange = iota
	Resized                // perhaps: SDL repeats sizes, and sends stale ones
	Exposed
	Hidden
	Shown
	TexturesLost
)

// Source reads SDL's event queue.
type Source struct {
	blocks  bool // the video driver can sleep until an event comes
	wayland bool
	density func() float64
	pads    pads
}

// Open prepares to read events. Video must have been initialised. The density
// is the pixels in one unit of the mouse's position.
func Open(videoDriver string, density func() float64) *Source {
	sdl.StopTextInput() // or an input method may swallow WASD
	// A sentinel left by a wait would hold back what came after it until the next step.
	sdl.SetHint("SDL_POLL_SENTINEL", "0")
	return &Source{
		blocks:  slices.Contains([]string{"x11", "wayland", "cocoa", "windows"}, videoDriver),
		wayland: videoDriver == "wayland",
		density: density,
	}
}

// Poll takes the next event that matters from the queue.
func (s *Source) Poll() (Event, bool) {
	for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
		if event := s.translate(e); event != (Event{}) {
			return event, true
		}
	}
	return Event{}, false
}

func (s *Source) translate(e sdl.Event) Event {
	switch e := e.(type) {
	case *sdl.QuitEvent:
		return Event{Input: control.Input{Kind: control.Closed}}
	case *sdl.WindowEvent:
		return windowEvent(e)
	case *sdl.RenderEvent:
		return Event{Window: TexturesLost}
	case *sdl.KeyboardEvent:
		return Event{Input: keyInput(e)}
	case *sdl.TextInputEvent:
		return Event{Input: control.Input{Kind: control.Typed, Text: e.GetText()}}
	case *sdl.CommonEvent:
		return Event{Input: layoutChange(e)}
	case *sdl.MouseMotionEvent:
		return Event{Input: s.pointer(control.Pointed, e.X, e.Y)}
	case *sdl.MouseButtonEvent:
		return Event{Input: s.click(e)}
	case *sdl.MouseWheelEvent:
		return Event{Input: wheel(e)}
	case *sdl.DropEvent:
		return Event{Input: drop(e)}
	case *sdl.JoyDeviceAddedEvent:
		return Event{Input: s.pads.add(int(e.Which))}
	case *sdl.JoyDeviceRemovedEvent:
		return Event{Input: s.pads.remove(e.Which)}
	case *sdl.ControllerButtonEvent:
		return Event{Input: s.pads.button(e)}
	case *sdl.ControllerAxisEvent:
		return Event{Input: s.pads.axis(e)}
	}
	return Event{}
}

func windowEvent(e *sdl.WindowEvent) Event {
	away := control.Input{Kind: control.LookedAway}
	switch e.Event {
	case sdl.WINDOWEVENT_RESIZED, sdl.WINDOWEVENT_SIZE_CHANGED:
		return Event{Window: Resized}
	case sdl.WINDOWEVENT_EXPOSED:
		return Event{Window: Exposed}
	case sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_HIDDEN:
		return Event{Window: Hidden, Input: away}
	case sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_MAXIMIZED, sdl.WINDOWEVENT_SHOWN, sdl.WINDOWEVENT_FOCUS_GAINED:
		// Wayland tells of a restored window only by giving it the focus.
		return Event{Window: Shown}
	case sdl.WINDOWEVENT_FOCUS_LOST:
		return Event{Input: away}
	}
	return Event{}
}
