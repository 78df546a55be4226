package input

import (
	"time"

	"snake/internal/control"
)

// twinTime is how long after a press its twin may come.
const twinTime = 60 * time.Millisecond

// twins spots the second copy of a press. Steam and other remappers show a pad both as itself and as a virtual one.
type twins struct {
	first *pad // made the last press that was not a twin
	press control.Input
	at    time.Time
}

// isTwin takes each press, and reports whether another pad has just made the same one.
// Any two buttons count as the same, because the copy of a pad may have its buttons in other places.
func (t *twins) isTwin(from *pad, press control.Input, now time.Time) bool {
	bothButtons := !press.Action.Steers() && !t.press.Action.Steers()
	same := bothButtons || press.Action == t.press.Action
	if t.first != nil && t.first != from && same && now.Sub(t.at) <= twinTime {
		return true
	}
	*t = twins{first: from, press: press, at: now}
	return false
}

// forgetIfLetGo is called before the pads are read again. A pad and its copy are held down together.
func (t *twins) forgetIfLetGo() {
	if t.first != nil && !t.first.stillMakes(t.press) {
		*t = twins{}
	}
}

// stillMakes reports whether the direction of a press is still held, or for any other press, some button.
func (p *pad) stillMakes(press control.Input) bool {
	if press.Action.Steers() {
		return p.holds(press.Action)
	}
	stick := p.controller.Joystick()
	for button := range stick.NumButtons() {
		if stick.Button(button) != 0 {
			return true
		}
	}
	return false
}
