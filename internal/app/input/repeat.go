package input

import (
	"time"

	"snake/internal/control"
)

// A held press repeats much as a held key does.
const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 90 * time.Millisecond
)

// repeater repeats the latest press of a pad, the mouse or a finger. Its zero value repeats nothing, and sets no timer.
type repeater struct {
	press  control.Input
	isHeld func() bool
	due    time.Time
	ready  bool // a repeat waits to be taken
}

// start repeats a press for as long as it is held. A twin leaves that to the pad that it copies.
func (r *repeater) start(press control.Input, isHeld func() bool, now time.Time) {
	if press.Twin || press.Kind == control.NoInput {
		return
	}
	press.Repeat = true
	*r = repeater{press: press, isHeld: isHeld, due: now.Add(repeatDelay)}
}

func (r *repeater) stop() { *r = repeater{} }

// follow takes every input. Any other input ends a repeat, so that a stuck axis cannot keep a cursor from the player.
func (r *repeater) follow(in control.Input, now time.Time) {
	in.Repeat = true
	switch {
	case in.Kind == control.NoInput, in.Twin, in == r.press:
	case in.Kind == control.Pointed && r.press.Kind == control.Pressed: // No finger holds quite still.
	case in.Kind == control.Pressed:
		r.start(in, func() bool { return true }, now) // The release is an input, and so ends the repeat.
	default:
		r.stop()
	}
}

// remaining is the time until the next repeat.
func (r *repeater) remaining(now time.Time) time.Duration {
	if r.isHeld == nil {
		return Forever
	}
	return r.due.Sub(now)
}

// update makes a repeat ready if it is due. It is called just after the pads have been
// read, so that a slow frame never repeats a press that has been let go.
func (r *repeater) update(now time.Time) {
	switch {
	case r.isHeld == nil:
	case !r.isHeld():
		r.stop()
	case !now.Before(r.due):
		r.ready = true
		r.due = now.Add(repeatInterval)
	}
}

// take gives the repeat that is ready, if the press is still held.
func (r *repeater) take() (control.Input, bool) {
	ready := r.ready && r.isHeld()
	r.ready = false
	return r.press, ready
}

// Held is the press that will repeat. It is the zero value if there is none.
func (s *Source) Held() control.Input { return s.pads.repeater.press }

// StopRepeating forgets the press that is being held. It repeats again only after a new press.
func (s *Source) StopRepeating() { s.pads.repeater.stop() }
