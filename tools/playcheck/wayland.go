package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	"snake/tools/rig"
)

// swayConfig opens windows with no border, in the top left corner. F1 is the
// compositor's own switch for full screen, and F2 for tiling.
const swayConfig = `xwayland disable
swaybg_command -
output * resolution %dx%d scale %v
default_border none
default_floating_border none
for_window [title=".*"] floating enable, move absolute position 0 0
bindsym F1 fullscreen toggle
bindsym F2 floating toggle
`

// startSway runs a compositor inside an X window, which the rig can see and
// type in. It returns that window, and the environment that a game needs to connect.
func startSway(t rig.T, program string, screen image.Point, scale float64) (sway *rig.Program, env []string) {
	d := rig.NewBareDesktop(t, screen.X, screen.Y)
	config := filepath.Join(d.Home, "sway.conf")
	runtimeDir := "XDG_RUNTIME_DIR=" + d.Home
	rig.Check(t, os.WriteFile(config, fmt.Appendf(nil, swayConfig, screen.X, screen.Y, scale), 0o644))
	sway = d.Start(runtimeDir, "WLR_BACKENDS=x11", "WLR_RENDERER=pixman", program, "-c", config)
	rig.Until(t, "the compositor", func() bool {
		_, err := os.Stat(filepath.Join(d.Home, "wayland-1"))
		return err == nil
	})
	return sway, []string{runtimeDir, "DISPLAY=", "WAYLAND_DISPLAY=wayland-1", "SDL_VIDEODRIVER=wayland"}
}

func playOnWayland(t rig.T, swayProgram string, scale float64, command []string) {
	screen := pixels(image.Pt(900, 760), scale)
	sway, env := startSway(t, swayProgram, screen, scale)
	wholeScreen := func() *image.RGBA { return sway.Screenshot(image.Rectangle{Max: screen}) }
	window := func() *image.RGBA { return sway.Screenshot(image.Rectangle{Max: pixels(windowPoints, scale)}) }
	step := func(key string, screenshot func() *image.RGBA) {
		sway.Press(key)
		awaitOpening(t, screenshot, scale)
	}

	p := sway.Start(slices.Concat(env, command, []string{"--fullscreen"})...)
	awaitOpening(t, wholeScreen, scale)
	quit(t, p)

	p = sway.Start(slices.Concat(env, command)...)
	awaitOpening(t, window, scale)
	step("F1", wholeScreen)
	step("F11", window)
	step("F11", wholeScreen)
	step("F1", window)
	step("F2", wholeScreen)
	playAndQuit(t, p, wholeScreen, scale)
}
