package input

import (
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

// keyInput reads a key press as the operating system, named as in runtime.GOOS, means it.
func keyInput(e *sdl.KeyboardEvent, system string) control.Input {
	scancode := e.Keysym.Scancode
	if e.Type != sdl.KEYDOWN || scancode > 255 {
		return control.Input{}
	}
	held := func(modifier uint16) bool { return e.Keysym.Mod&modifier != 0 }
	altGr := system == "windows" && held(sdl.KMOD_RALT) // Windows sends a left Ctrl with it.
	command := system == "darwin" && held(sdl.KMOD_GUI)
	if command && isMacWindowShortcut(e.Keysym.Sym) {
		return control.Input{}
	}
	if scancode == sdl.SCANCODE_KP_ENTER {
		scancode = sdl.SCANCODE_RETURN
	}
	if e.Keysym.Sym == sdl.K_ESCAPE { // Many people make Caps Lock an Escape key.
		scancode = sdl.SCANCODE_ESCAPE
	}
	if !control.Key(scancode).ProvesKeyboard() {
		return control.Input{}
	}
	return control.Input{Kind: control.KeyPressed, Key: control.Keystroke{
		Position: control.Key(scancode),
		Ctrl:     held(sdl.KMOD_CTRL) && !altGr || command,
		Alt:      held(sdl.KMOD_ALT),
		Shift:    held(sdl.KMOD_SHIFT),
		Repeat:   e.Repeat != 0,
	}}
}

// isMacWindowShortcut reports whether Command with a key minimises, hides or closes the window.
func isMacWindowShortcut(key sdl.Keycode) bool {
	return key == sdl.K_m || key == sdl.K_h || key == sdl.K_w
}

// Layout asks the system what is printed on the keys.
func Layout() *control.Layout {
	var layout control.Layout
	for key := range layout.Caps {
		symbol := sdl.GetKeyFromScancode(sdl.Scancode(key))
		if symbol&sdl.K_SCANCODE_MASK == 0 {
			layout.Caps[key] = rune(symbol)
		}
	}
	return &layout
}
