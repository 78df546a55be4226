package input

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

// startVideo is needed because SDL asks its video driver about touch devices.
func startVideo(t *testing.T) {
	t.Helper()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(sdl.Quit)
}

func TestEachFingerIsReportedInPixels(t *testing.T) {
	startVideo(t)
	source := Source{window: testWindow{}}
	for event, kind := range map[uint32]control.Kind{
		sdl.FINGERDOWN:   control.Pressed,
		sdl.FINGERMOTION: control.Pointed,
		sdl.FINGERUP:     control.Released,
	} {
		got := source.translate(&sdl.TouchFingerEvent{Type: event, TouchID: 7, FingerID: 0, X: 0.25, Y: 0.5}).Input
		want := control.Input{Kind: kind, At: image.Pt(200, 240), Finger: true, FingerID: 1}
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestWhatSDLMakesUpFromAnotherDeviceIsIgnored(t *testing.T) {
	startVideo(t)
	source := Source{window: testWindow{}}
	for _, event := range []sdl.Event{
		&sdl.MouseMotionEvent{Which: fingerAsMouse, X: 5},
		&sdl.MouseButtonEvent{Which: fingerAsMouse, Button: sdl.BUTTON_LEFT, State: sdl.PRESSED},
		&sdl.MouseButtonEvent{Which: fingerAsMouse, Button: sdl.BUTTON_LEFT, State: sdl.RELEASED},
		&sdl.TouchFingerEvent{Type: sdl.FINGERDOWN, TouchID: mouseAsFinger},
	} {
		if got := source.translate(event); got != (Event{}) {
			t.Errorf("%+v gives %+v", event, got)
		}
	}
}
