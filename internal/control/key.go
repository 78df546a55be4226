package control

import (
	"strconv"
	"strings"
)

// Key is a key's USB usage number, which is also SDL's scancode. Zero is no key.
type Key uint8

// The keys that the code mentions.
const (
	KeyA Key = iota + 4
	_
	_
	KeyD
	_
	_
	_
	_
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	_
	_
	KeyP
	KeyQ
	_
	KeyS
	_
	_
	_
	KeyW
	_
	_
	KeyZ

	KeyEnter  Key = 40
	KeyEscape Key = 41
	KeySpace  Key = 44
	KeyF1     Key = 58
	KeyF11    Key = 68
	KeyF12    Key = 69
	KeyRight  Key = 79
	KeyLeft   Key = 80
	KeyDown   Key = 81
	KeyUp     Key = 82
	KeyPad1   Key = 89
	KeyPad2   Key = 90
	KeyPad4   Key = 92
	KeyPad5   Key = 93
	KeyPad6   Key = 94
	KeyPad8   Key = 96
)

// String is the key's name in menus and in the settings file, or "" for a key
// that the game does not use.
func (k Key) String() string {
	const digits, punctuation, operators = "1234567890", `-=[]\#;'` + "`,./", "/*-+"
	switch {
	case k >= KeyA && k <= KeyZ:
		return string('A' + rune(k-KeyA))
	case k > KeyZ && k < KeyEnter:
		return string(digits[k-KeyZ-1])
	case k >= KeyEnter && k <= KeySpace:
		return [...]string{"Enter", "Escape", "Backspace", "Tab", "Space"}[k-KeyEnter]
	case k > KeySpace && k <= 56:
		return string(punctuation[k-KeySpace-1])
	case k >= KeyF1 && k <= KeyF12:
		return "F" + strconv.Itoa(int(k-KeyF1)+1)
	case k >= 72 && k <= KeyUp:
		return [...]string{"Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown", "Right", "Left", "Down", "Up"}[k-72]
	case k >= 84 && k <= 87:
		return "Keypad " + string(operators[k-84])
	case k >= KeyPad1 && k <= 99:
		return "Keypad " + string((digits + ".")[k-KeyPad1])
	}
	return ""
}

// ParseKey finds a key by name, ignoring case and spaces.
func ParseKey(name string) (Key, bool) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	name = squeeze(name)
	for k := KeyA; k <= 99 && name != ""; k++ {
		if strings.EqualFold(squeeze(k.String()), name) {
			return k, true
		}
	}
	return 0, false
}
