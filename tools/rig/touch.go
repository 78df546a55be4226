package rig

import (
	_ "embed" // for go:embed
	"fmt"
	"image"

	"github.com/jezek/xgb/xproto"
)

//go:embed preload/touch.c
var touchSource string

// TouchScreen is a virtual touch screen, inside an unmodified program. Its fingers are numbered from 0.
type TouchScreen struct {
	*hub
	desktop *Desktop
	size    image.Point // of the window, when a finger last came down
}

// NewTouchScreen makes a touch screen for one program.
func (d *Desktop) NewTouchScreen() *TouchScreen {
	d.t.Helper()
	return &TouchScreen{hub: d.newHub(touchSource, "RIG_TOUCH_SOCKET"), desktop: d}
}

// Down puts a finger on a pixel of the window.
func (s *TouchScreen) Down(finger int, at image.Point) { s.do("down", finger, at) }

// Move slides a finger.
func (s *TouchScreen) Move(finger int, to image.Point) { s.do("move", finger, to) }

// Up lifts a finger.
func (s *TouchScreen) Up(finger int, at image.Point) { s.do("up", finger, at) }

// Tap touches a pixel with finger 0.
func (s *TouchScreen) Tap(at image.Point) { s.Swipe(at, at) }

// Swipe draws a stroke with finger 0.
func (s *TouchScreen) Swipe(from, to image.Point) {
	s.Down(0, from)
	s.Move(0, to)
	s.Up(0, to)
}

// do takes the window's size from the X server. SDL's own idea of it lags, as the window goes full screen.
func (s *TouchScreen) do(verb string, finger int, at image.Point) {
	s.t.Helper()
	if verb == "down" { // The window may close before the finger is lifted.
		window, err := xproto.GetGeometry(s.desktop.conn, xproto.Drawable(s.desktop.focus())).Reply()
		Check(s.t, err)
		s.size = image.Pt(int(window.Width), int(window.Height))
	}
	s.send(fmt.Sprintf("%s %d %d %d %d %d", verb, finger, at.X, at.Y, s.size.X, s.size.Y))
}
