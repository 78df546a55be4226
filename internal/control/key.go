package control

import (
	"strconv"
	"strings"
)

// Key is a place on the keyboard: its USB usage number, which is also SDL's
// scancode. It is named after what a US keyboard has there. Zero is no key.
type Key uint8

// The keys that the code mentions.
const (
	KeyA Key = 4
	KeyB Key = 5
	KeyC Key = 6
	KeyD Key = 7
	KeyE Key = 8
	KeyH Key = 11
	KeyI Key = 12
	KeyJ Key = 13
	KeyK Key = 14
	KeyL Key = 15
	KeyM Key = 16
	KeyP Key = 19
	KeyQ Key = 20
	KeyR Key = 21
	KeyS Key = 22
	KeyV Key = 25
	KeyW Key = 26
	KeyY Key = 28
	KeyZ Key = 29
	Key1 Key = 30

	KeyEnter     Key = 40
	KeyEscape    Key = 41
	KeyBackspace Key = 42
	KeySpace     Key = 44
	KeyComma     Key = 54
	KeyStop      Key = 55
	KeyF11       Key = 68
	KeyDelete    Key = 76
	KeyRight     Key = 79
	KeyLeft      Key = 80
	KeyDown      Key = 81
	KeyUp        Key = 82
	KeyPad1      Key = 89
	KeyPad2      Key = 90
	KeyPad4      Key = 92
	KeyPad5      Key = 93
	KeyPad6      Key = 94
	KeyPad8      Key = 96
	KeyISO       Key = 100 // beside the left Shift, on most keyboards but the US one
)

// String is the key's name in the settings file, or "" for a key that the game
// does not use: Ctrl and Alt, which make chords, and the system's own.
func (k Key) String() string {
	const typed = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"
	const punctuation = `-=[]\#;'` + "`,./"
	within := func(first, count int) bool { return int(k) >= first && int(k) < first+count }
	switch {
	case within(4, len(typed)):
		return string(typed[k-4])
	case within(40, 5):
		return [...]string{"Enter", "Escape", "Backspace", "Tab", "Space"}[k-40]
	case within(45, len(punctuation)):
		return string(punctuation[k-45])
	case within(58, 12):
		return "F" + strconv.Itoa(int(k-58)+1)
	case within(70, 6):
		return [...]string{"Print", "ScrollLock", "Pause", "Insert", "Home", "PageUp"}[k-70]
	case within(76, 8):
		return [...]string{"Delete", "End", "PageDown", "Right", "Left", "Down", "Up", "NumLock"}[k-76]
	case within(84, 4):
		return "Keypad " + string("/*-+"[k-84])
	case within(89, 11):
		return "Keypad " + string("1234567890."[k-89])
	case within(104, 12):
		return "F" + strconv.Itoa(int(k-104)+13)
	case within(135, 5):
		return [...]string{"Ro", "Kana", "Yen", "Henkan", "Muhenkan"}[k-135]
	}
	return map[Key]string{
		57: "CapsLock", KeyISO: "ISO", 101: "Menu", 103: "Keypad =", 133: "Keypad ,",
		225: "Left Shift", 229: "Right Shift",
	}[k]
}

// ProvesKeyboard reports whether only a real keyboard has the key. A handheld's or
// a tablet's buttons for volume and power come as keys too.
func (k Key) ProvesKeyboard() bool {
	const leftCtrl, rightCommand = 224, 231
	return k.String() != "" || k >= leftCtrl && k <= rightCommand
}

// ParseKey finds a key by name, ignoring case and spaces.
func ParseKey(name string) (Key, bool) {
	withoutSpaces := func(s string) string { return strings.Join(strings.Fields(s), "") }
	name = withoutSpaces(name)
	if name == "<" { // Most keyboards print this on the ISO key.
		return KeyISO, true
	}
	for key := range Key(255) {
		if name != "" && strings.EqualFold(withoutSpaces(key.String()), name) {
			return key, true
		}
	}
	return 0, false
}

// Bindable reports whether a key can be given to an action. Enter, Escape and
// F11 cannot, so the menu is always within reach.
func (k Key) Bindable() bool {
	return k.String() != "" && k != KeyEnter && k != KeyEscape && k != KeyF11
}
