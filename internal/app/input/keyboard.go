package input

import (
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

func keyInput(e *sdl.KeyboardEvent) control.Input {
	scancode := e.Keysym.Scancode
	if e.Type != sdl.KEYDOWN || scancode > 255 {
		return control.Input{}
	}
	if scancode == sdl.SCANCODE_KP_ENTER {
		scancode = sdl.SCANCODE_RETURN
	}
	if e.Keysym.Sym == sdl.K_ESCAPE { // Caps Lock is often made into one
		scancode = sdl.SCANCODE_ESCAPE
	}
	return control.Input{Kind: control.KeyPressed, Key: control.Keystroke{
		Position: control.Key(scancode),
		Ctrl:     e.Keysym.Mod&sdl.KMOD_CTRL != 0,
		Alt:      e.Keysym.Mod&sdl.KMOD_ALT != 0,
		Repeat:   e.Repeat != 0,
	}}
}

// Layout asks the system what is printed on the keys.
func Layout() *control.Layout {
	var layout control.Layout
	for key := range layout.Caps {
		if symbol := sdl.GetKeyFromScancode(sdl.Scancode(key)); symbol&sdl.K_SCANCODE_MASK == 0 {
			layout.Caps[key] = rune(symbol)
		}
	}
	return &layout
}

func layoutChange(e *sdl.CommonEvent) control.Input {
	if e.Type != sdl.KEYMAPCHANGED {
		return control.Input{}
	}
	return control.Input{Kind: control.LayoutChanged, Layout: Layout()}
}
