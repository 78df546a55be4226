// Package input turns SDL's events into the player's inputs and changes to the window.
package input

import (
	"image"
	"runtime"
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
	Resized                // the size, scale or display may have changed
	Exposed
	Hidden
	Shown
	TexturesLost
)

// Source reads SDL's event queue.
type Source struct {
	blocks  bool // the video driver can sleep until an event comes
	coarse  bool // that sleep can overshoot by one tick of the system's timer
	wayland bool
	window  Window
	pads    pads
}

// Window tells how SDL's positions become pixels.
type Window interface {
	// Density is the pixels in one unit of the mouse's position.
	Density() float64
	// Pixels is the size of the picture.
	Pixels() image.Point
}

// Open prepares to read events. Video must have been initialised.
func Open(videoDriver string, window Window) *Source {
	sdl.StopTextInput() // An input method could swallow WASD.
	// A wait can leave SDL's end-of-poll marker in the queue, which would hold later events back for a step.
	sdl.SetHint("SDL_POLL_SENTINEL", "0")
	return &Source{
		blocks:  slices.Contains([]string{"x11", "wayland", "cocoa", "windows"}, videoDriver),
		coarse:  videoDriver == "windows" && sdlOlderThan(2, 32),
		wayland: videoDriver == "wayland",
		window:  window,
	}
}

func sdlOlderThan(major, minor int) bool {
	var v sdl.Version
	sdl.GetVersion(&v)
	return sdl.VERSIONNUM(int(v.Major), int(v.Minor), 0) < sdl.VERSIONNUM(major, minor, 0)
}

// Poll takes the next event that matters from the queue.
func (s *Source) Poll() (Event, bool) {
	for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
		if event := s.translate(e); event != (Event{}) {
			s.pads.repeater.follow(event.Input, s.pads.readAt)
			return event, true
		}
	}
	if press, found := s.pads.decide(); found {
		return Event{Input: press}, true
	}
	repeat, ok := s.pads.repeater.take()
	return Event{Input: repeat}, ok
}

func (s *Source) translate(e sdl.Event) Event {
	switch e := e.(type) {
	case *sdl.QuitEvent:
		return Event{Input: control.Input{Kind: control.Closed}}
	case *sdl.WindowEvent:
		if e.Event == sdl.WINDOWEVENT_FOCUS_GAINED {
			s.pads.keyboardSeen = true
		}
		return windowEvent(e)
	case *sdl.RenderEvent:
		return Event{Window: TexturesLost}
	case *sdl.KeyboardEvent:
		return Event{Input: keyInput(e, runtime.GOOS)}
	case *sdl.TextInputEvent:
		return Event{Input: control.Input{Kind: control.Typed, Text: e.GetText()}}
	case *sdl.TextEditingEvent:
		return Event{Input: composing(e.GetText())}
	case *sdl.CommonEvent:
		return Event{Input: untypedEvent(e)}
	case *sdl.MouseMotionEvent:
		return Event{Input: s.motion(e)}
	case *sdl.MouseButtonEvent:
		return Event{Input: s.click(e)}
	case *sdl.MouseWheelEvent:
		return Event{Input: wheel(e)}
	case *sdl.TouchFingerEvent:
		return Event{Input: s.finger(e)}
	case *sdl.DropEvent:
		return Event{Input: drop(e)}
	case *sdl.JoyDeviceAddedEvent:
		return Event{Input: s.pads.add(int(e.Which))}
	case *sdl.JoyDeviceRemovedEvent:
		return Event{Input: s.pads.remove(e.Which)}
	case *sdl.JoyButtonEvent:
		return Event{Input: s.pads.plainButton(e)}
	case *sdl.ControllerButtonEvent:
		return Event{Input: s.pads.button(e)}
	case *sdl.ControllerAxisEvent:
		return Event{Input: s.pads.axis(e)}
	}
	return Event{}
}

// untypedEvent reads the events that the binding has no type for.
func untypedEvent(e *sdl.CommonEvent) control.Input {
	switch e.Type {
	case sdl.KEYMAPCHANGED:
		return control.Input{Kind: control.LayoutChanged, Layout: Layout()}
	case sdl.TEXTEDITING_EXT:
		return longComposition(e)
	}
	return control.Input{}
}

func windowEvent(e *sdl.WindowEvent) Event {
	away := control.Input{Kind: control.FocusLost}
	switch e.Event {
	case sdl.WINDOWEVENT_RESIZED, sdl.WINDOWEVENT_SIZE_CHANGED, sdl.WINDOWEVENT_DISPLAY_CHANGED:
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
