package app

import (
	"errors"
	"fmt"
	"os"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/app/console"
)

// SDL's names for video drivers that need special care.
const (
	x11         = "x11"
	windows     = "windows"
	bareConsole = "KMSDRM"
)

// startVideo connects to the display, and names the driver that found one.
func startVideo(out *console.Console) (driver string, err error) {
	for hint, value := range map[string]string{
		"SDL_APP_NAME":                           "Snake",
		"SDL_NO_SIGNAL_HANDLERS":                 "1",
		"SDL_VIDEO_ALLOW_SCREENSAVER":            "1",
		"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
		// The game uses real pixels. With SDL's own scaling, software drawing is too small for its window.
		"SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
		// An input method shows its own candidates, and tells of unfinished text of any length.
		"SDL_IME_SHOW_UI":               "1",
		"SDL_IME_SUPPORT_EXTENDED_TEXT": "1",
	} {
		sdl.SetHint(hint, value)
	}
	// sdl2-compat turns this on as it starts, which hides the scale of a high-DPI screen.
	sdl.SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", sdl.HINT_OVERRIDE)
	useSmallComposeTable()
	surviveXErrors()
	out.SuppressStderr(func() { err = sdl.Init(sdl.INIT_VIDEO) })
	if err != nil {
		return "", fmt.Errorf("no display to play on: %w", err)
	}
	driver, _ = sdl.GetCurrentVideoDriver()
	switch driver {
	case "offscreen", "dummy", "evdev":
		// SDL falls back on these, and they show nothing.
		if os.Getenv("SDL_VIDEODRIVER") == "" {
			sdl.Quit()
			return "", errors.New("no display to play on: found no X server, Wayland compositor or console screen")
		}
	case x11:
		// Without this even software drawing goes through OpenGL. Other
		// drivers have no other way to show it.
		sdl.SetHint(sdl.HINT_FRAMEBUFFER_ACCELERATION, "0")
	}
	return driver, nil
}
