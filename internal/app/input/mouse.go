package input

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

// fingerAsMouse marks the mouse events that SDL makes from the first finger. They
// are ignored, because the finger has events of its own.
const fingerAsMouse = sdl.TOUCH_MOUSEID

func (s *Source) pointer(kind control.Kind, x, y int32) control.Input {
	density := s.window.Density()
	return control.Input{Kind: kind, At: image.Pt(int(float64(x)*density), int(float64(y)*density))}
}

func (s *Source) motion(e *sdl.MouseMotionEvent) control.Input {
	if e.Which == fingerAsMouse {
		return control.Input{}
	}
	return s.pointer(control.Pointed, e.X, e.Y)
}

func (s *Source) click(e *sdl.MouseButtonEvent) control.Input {
	switch {
	case e.Which == fingerAsMouse:
	case e.State == sdl.PRESSED && e.Button == sdl.BUTTON_LEFT:
		return s.pointer(control.Pressed, e.X, e.Y)
	case e.State == sdl.PRESSED && e.Button == sdl.BUTTON_RIGHT:
		return s.pointer(control.RightClicked, e.X, e.Y)
	case e.Button == sdl.BUTTON_LEFT, e.Button == sdl.BUTTON_RIGHT:
		return s.pointer(control.Released, e.X, e.Y)
	}
	return control.Input{}
}

func wheel(e *sdl.MouseWheelEvent) control.Input {
	switch {
	case e.Y > 0:
		return control.Input{Kind: control.Scrolled, Action: control.Up}
	case e.Y < 0:
		return control.Input{Kind: control.Scrolled, Action: control.Down}
	}
	return control.Input{}
}

func drop(e *sdl.DropEvent) control.Input {
	if e.Type != sdl.DROPFILE {
		return control.Input{}
	}
	return control.Input{Kind: control.Dropped, Path: e.File}
}
