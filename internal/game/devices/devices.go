// Package devices knows the keyboard, the pads and the pointer, and which of them the player used last.
package devices

import (
	"maps"
	"slices"

	"snake/internal/control"
	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

// AtStart is what is known about the devices before the player has used any.
type AtStart struct {
	Layout      *control.Layout // of the keyboard, or nil for a US one
	Pads        []control.Input // a PadFound for each pad that is connected
	TouchScreen bool
	// NoDesktop says that the game has the whole screen, so there may be no keyboard.
	NoDesktop bool
}

// Devices is the state of the player's devices. Until a device has been used, it assumes the likeliest one.
type Devices struct {
	Layout   *control.Layout // of the keyboard, or nil for a US one
	Seat     match.Seat      // of the device that was used last
	Pad      int             // the pad that was used last, or 0 after a key or the pointer
	Pointing bool            // the mouse or a finger has been used since any key or pad
	Finger   bool            // the pointer is a finger
	Typed    bool            // some key has been pressed
	Touched  bool            // the screen has been touched
	Kiosk    bool            // no hint names the keys that do nothing in a kiosk

	used      bool       // some device has been used
	firstSeat match.Seat // of the device that was used first
	hasMouse  bool
	hadPad    bool
	hasFinger bool // this is set as a swipe begins, and Touched only as it ends
	start     AtStart
	pads      map[int]control.PadModel // those that are connected, by number
	numbers   control.PadNumbers

	words    *words.Words
	settings *profile.Settings
}

// New starts with no device used.
func New(texts *words.Words, settings *profile.Settings, start AtStart) *Devices {
	d := &Devices{
		Layout: start.Layout, start: start, pads: map[int]control.PadModel{}, words: texts, settings: settings,
	}
	for _, found := range start.Pads {
		d.Plug(found.Pad, found.PadModel())
	}
	d.guess()
	return d
}

// guess assumes a device until the player has used one. A window on a desktop has a keyboard
// beside it, so there a pad that lies idle gets a seat, but does not push the keys out of the hints.
func (d *Devices) guess() {
	if d.used {
		return
	}
	pad := d.firstPad()
	touching := d.start.NoDesktop && d.start.TouchScreen && pad == 0
	d.Pointing = touching
	d.Finger = touching
	d.Touched = touching
	d.hasFinger = touching
	d.Pad = 0
	if d.start.NoDesktop {
		d.Pad = pad
	}
	switch {
	case pad != 0:
		d.Seat = match.PadSeat(pad)
	case touching:
		d.Seat = match.Touch
	default:
		d.Seat = ""
	}
	d.firstSeat = d.Seat
}

// firstPad is the connected pad with the lowest number, or 0.
func (d *Devices) firstPad() int {
	if len(d.pads) == 0 {
		return 0
	}
	return slices.Min(slices.Collect(maps.Keys(d.pads)))
}

// Keyboard is the player's key bindings, on the present layout.
func (d *Devices) Keyboard() *control.Keyboard {
	keyboard := control.NewKeyboard(d.settings.Keys, d.Layout)
	return &keyboard
}

func (d *Devices) use(seat match.Seat) {
	if !d.used {
		d.firstSeat = seat
	}
	d.used = true
	d.Seat = seat
	d.Pad = 0
	d.Pointing = false
}

// UseKeys notes that the player has pressed a key of a cluster.
func (d *Devices) UseKeys(cluster control.Cluster) {
	d.use(keyboardSeats()[cluster])
	d.Typed = true
}

// UsePointer notes that the player has used the mouse or a finger. The mouse shares the seat of the arrows.
func (d *Devices) UsePointer() {
	if d.Finger {
		d.use(match.Touch)
		d.hasFinger = true
	} else {
		d.use(match.Arrows)
	}
	d.Pointing = true
}

// SeeMouse notes that the player has a mouse in hand.
func (d *Devices) SeeMouse() {
	d.Finger = false
	d.hasMouse = true
	d.Pointing = true
	if !d.used {
		d.UsePointer()
	}
}

// NoteRelease notes that a finger or a button of the mouse has been lifted.
func (d *Devices) NoteRelease() {
	if d.Finger {
		d.Touched = true
	} else {
		d.hasMouse = true
	}
}

// UsePad notes that the player has pressed a button of a pad.
func (d *Devices) UsePad(pad int) {
	d.use(match.PadSeat(pad))
	d.Plug(pad, d.pads[pad])
	d.Pad = pad
}

// Plug notes that a pad is connected.
func (d *Devices) Plug(pad int, model control.PadModel) {
	d.pads[pad] = model
	d.hadPad = true
	d.guess()
}

// Unplug notes that a pad is gone.
func (d *Devices) Unplug(pad int) {
	delete(d.pads, pad)
	if d.Pad == pad {
		d.Pad = 0
	}
	d.guess()
}

// TouchOnly reports whether the touch screen may be all that the player has.
func (d *Devices) TouchOnly() bool { return d.Pointing && d.Touched && !d.Typed && len(d.pads) == 0 }

// HasKeyboard reports whether the player has used a keyboard, or the mouse that comes with one.
// A row that needs a keyboard or a clipboard is left out until then.
func (d *Devices) HasKeyboard() bool { return d.Typed || d.hasMouse }

// WantsArrow reports whether the mouse's arrow belongs on a full screen. It does while the mouse is
// in use, and on a menu once the mouse has been used at all. A finger needs no arrow.
func (d *Devices) WantsArrow(onMenu bool) bool {
	return !d.Finger && (d.Pointing || onMenu && d.hasMouse)
}

// HasHadPad reports whether a pad is connected, or was earlier.
// A pad whose battery runs out must not change the layout.
func (d *Devices) HasHadPad() bool { return d.hadPad }

// HasGamepad reports whether a pad that SDL knows is connected.
func (d *Devices) HasGamepad() bool {
	for _, model := range d.pads {
		if model.Type != control.PlainJoystick {
			return true
		}
	}
	return false
}

// HasPlainJoystick reports whether a stick that SDL does not know is connected.
func (d *Devices) HasPlainJoystick() bool {
	isPlain := func(model control.PadModel) bool { return model.Type == control.PlainJoystick }
	return slices.ContainsFunc(slices.Collect(maps.Values(d.pads)), isPlain)
}
