package input

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

func TestShortcutsOnEachSystem(t *testing.T) {
	q := sdl.Keysym{Scancode: sdl.SCANCODE_Q, Sym: sdl.K_q}
	m := sdl.Keysym{Scancode: sdl.SCANCODE_M, Sym: sdl.K_m}
	keyboard := control.NewKeyboard(control.DefaultBindings(), nil)
	for _, test := range []struct {
		system    string
		key       sdl.Keysym
		modifiers uint16
		want      control.Action
	}{
		{"windows", q, sdl.KMOD_LCTRL, control.Quit},
		{"windows", q, sdl.KMOD_LCTRL | sdl.KMOD_RALT, control.None},
		{"windows", q, sdl.KMOD_LGUI, control.None},
		{"linux", q, sdl.KMOD_RCTRL, control.Quit},
		{"linux", q, sdl.KMOD_LGUI, control.None},
		{"darwin", q, sdl.KMOD_LGUI, control.Quit},
		{"darwin", q, sdl.KMOD_LCTRL, control.Quit},
		{"darwin", m, sdl.KMOD_RGUI, control.None},
		{"darwin", m, sdl.KMOD_NONE, control.Mute},
	} {
		test.key.Mod = test.modifiers
		in := keyInput(&sdl.KeyboardEvent{Type: sdl.KEYDOWN, Keysym: test.key}, test.system)
		if got, _ := keyboard.Lookup(in.Key); got != test.want {
			t.Errorf("%s, %c with %#x: got %v, want %v", test.system, test.key.Sym, test.modifiers, got, test.want)
		}
	}
}

func TestAnInputMethodsUnfinishedTextIsPassedOn(t *testing.T) {
	var source Source
	for _, text := range []string{"めいろ", ""} {
		event := sdl.TextEditingEvent{Type: sdl.TEXTEDITING}
		copy(event.Text[:], text)
		if got := source.translate(&event).Input; got.Kind != control.Composing || got.Text != text {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

func TestAMoveToAnotherDisplayCountsAsAResize(t *testing.T) {
	var source Source
	if got := source.translate(&sdl.WindowEvent{Event: sdl.WINDOWEVENT_DISPLAY_CHANGED}); got.Window != Resized {
		t.Errorf("got %+v", got)
	}
}

func TestVolumeAndPowerAreNotKeysOfAKeyboard(t *testing.T) {
	for scancode, want := range map[sdl.Scancode]control.Kind{
		sdl.SCANCODE_VOLUMEUP: control.NoInput, sdl.SCANCODE_VOLUMEDOWN: control.NoInput,
		sdl.SCANCODE_MUTE: control.NoInput, sdl.SCANCODE_POWER: control.NoInput,
		sdl.SCANCODE_SLEEP: control.NoInput, sdl.SCANCODE_UNKNOWN: control.NoInput,
		sdl.SCANCODE_F1: control.KeyPressed, sdl.SCANCODE_LCTRL: control.KeyPressed,
		sdl.SCANCODE_KP_ENTER: control.KeyPressed,
	} {
		in := keyInput(&sdl.KeyboardEvent{Type: sdl.KEYDOWN, Keysym: sdl.Keysym{Scancode: scancode}}, "linux")
		if in.Kind != want {
			t.Errorf("scancode %d: got %+v", scancode, in)
		}
	}
}
