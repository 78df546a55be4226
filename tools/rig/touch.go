package rig

import (
	_ "embed" // for go:embed
	"fmt"
	"image"
)

//go:embed preload/touch.c
var touchSource string

// TouchScreen is a virtual touch screen, inside an unmodified program. Its fingers are numbered from 0.
type TouchScreen struct{ *hub }

// NewTouchScreen makes a touch screen for one program.
func (d *Desktop) NewTouchScreen() *TouchScreen {
	d.t.Helper()
	return &TouchScreen{d.newHub(touchSource, "RIG_TOUCH_SOCKET")}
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

func (s *TouchScreen) do(verb string, finger int, at image.Point) {
	s.send(fmt.Sprintf("%s %d %d %d", verb, finger, at.X, at.Y))
}
