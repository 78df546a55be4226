package gfx

import (
	"image"
	"os"
	"runtime"
	"testing"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
	"snake/tools/rig"
)

var display *rig.Desktop

func TestMain(m *testing.M) {
	rig.Scope(func(t rig.T) {
		display = rig.NewBareDesktop(t, 1500, 1500)
		rig.Check(t, os.Setenv("DISPLAY", display.Display))
		rig.Check(t, os.Setenv("SDL_VIDEODRIVER", "x11"))
		sdl.SetHint(sdl.HINT_FRAMEBUFFER_ACCELERATION, "0")
		rig.Check(t, sdl.Init(sdl.INIT_VIDEO))
		defer sdl.Quit()
		m.Run()
	})
}

func openScreen(tb testing.TB, size image.Point, gpu bool) *Screen {
	tb.Helper()
	runtime.LockOSThread() // an OpenGL context belongs to a thread
	window, err := sdl.CreateWindow("test", 0, 0, int32(size.X), int32(size.Y), sdl.WINDOW_SHOWN)
	rig.Check(tb, err)
	screen, err := Open(window, typeface.New(), gpu)
	rig.Check(tb, err)
	tb.Cleanup(func() {
		screen.Close()
		_ = window.Destroy()
		runtime.UnlockOSThread()
	})
	if screen.gpu != gpu {
		tb.Fatalf("got the %s renderer", screen.Driver())
	}
	return screen
}

// pixels is what the renderer holds.
func pixels(tb testing.TB, s *Screen) *image.RGBA {
	tb.Helper()
	picture := image.NewRGBA(image.Rectangle{Max: s.Size()})
	first := unsafe.Pointer(&picture.Pix[0])
	rig.Check(tb, s.renderer.ReadPixels(nil, uint32(sdl.PIXELFORMAT_RGBA32), first, picture.Stride))
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
	return picture
}

// paintWhole paints all of a scene, whatever came before.
func paintWhole(tb testing.TB, s *Screen, picture *scene.Scene) *image.RGBA {
	tb.Helper()
	if !s.gpu {
		s.framebuffer = framebufferOf(s.window)
	}
	rig.Check(tb, s.paint(picture, image.Rectangle{Max: picture.Size}))
	return pixels(tb, s)
}
