// Package devices knows the keyboard, the pads and the pointer, and which of them the player used last.
package devices

import (
	"snake/internal/control"
	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

// Devices is the state of the player's devices.
type Devices struct {
	Layout   *control.Layout // of the keyboard, or nil for a US one
	Seat     match.Seat      // of the keys or the pad that were used last
	Pad      int             // the pad that was used last, or 0 after a key or the pointer
	Pointing bool            // the mouse or a finger has been used since any key or pad
	Typed    bool            // some key has been pressed
	Touched  bool            // the screen has been touched

	pads     map[int]control.PadType // those that are connected, by number
	words    *words.Words
	settings *profile.Settings
}

// New starts with no device used and no pad connected.
func New(texts *words.Words, settings *profile.Settings, layout *control.Layout) *Devices {
	return &Devices{Layout: layout, pads: map[int]control.PadType{}, words: texts, settings: settings}
}

// Keyboard is the player's key bindings, on the present layout.
func (d *Devices) Keyboard() *control.Keyboard {
	keyboard := control.NewKeyboard(d.settings.Keys, d.Layout)
	return &keyboard
}

// UseKeys notes that the player has pressed a key of a cluster.
func (d *Devices) UseKeys(cluster control.Cluster) {
	d.Pad = 0
	d.Seat = keyboardSeats()[cluster]
	d.Typed = true
	d.Pointing = false
}

// UsePointer notes that the player has used the mouse or a finger. The pointer shares the seat of the arrows.
func (d *Devices) UsePointer() {
	d.Pad = 0
	d.Seat = match.Arrows
	d.Pointing = true
}

// UsePad notes that the player has pressed a button of a pad.
func (d *Devices) UsePad(pad int) {
	d.Plug(pad, d.pads[pad])
	d.Pad = pad
	d.Seat = match.PadSeat(pad)
	d.Pointing = false
}

// Plug notes that a pad is connected.
func (d *Devices) Plug(pad int, padType control.PadType) { d.pads[pad] = padType }

// Unplug notes that a pad is gone.
func (d *Devices) Unplug(pad int) { delete(d.pads, pad) }

// TouchOnly reports whether the touch screen may be all that the player has.
func (d *Devices) TouchOnly() bool { return d.Pointing && d.Touched && !d.Typed && len(d.pads) == 0 }

// HasKeyboard reports whether the player is known to have a keyboard, and so a clipboard.
// A row that needs either is left out until then.
func (d *Devices) HasKeyboard() bool { return d.Typed || d.Pointing && !d.Touched }
