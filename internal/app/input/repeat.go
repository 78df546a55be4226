package input

import (
	"time"

	"snake/internal/control"
)

// A held direction repeats much as a held key does.
const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 90 * time.Millisecond
)

// repeater repeats the direction that was pressed last on any pad. Its zero value repeats nothing, and sets no timer.
type repeater struct {
	pad   *pad
	press control.Input
	due   time.Time
	ready bool // a repeat waits to be taken
}

func (r *repeater) start(held *pad, press control.Input, now time.Time) {
	press.Repeat = true
	*r = repeater{pad: held, press: press, due: now.Add(repeatDelay)}
}

func (r *repeater) stop() { *r = repeater{} }

// interrupt ends the repeat at any other input, so that a stuck axis cannot keep a cursor from the player.
func (r *repeater) interrupt(in control.Input) {
	isDirection := in.Kind == control.PadPressed && in.Action.Steers() // which starts a repeat of its own
	if in.Kind != control.NoInput && !isDirection {
		r.stop()
	}
}

// remaining is the time until the next repeat.
func (r *repeater) remaining(now time.Time) time.Duration {
	if r.pad == nil {
		return Forever
	}
	return r.due.Sub(now)
}

// update makes a repeat ready if it is due. It is called just after the pads have been
// read, so that a slow frame never repeats a direction that has been let go.
func (r *repeater) update(now time.Time) {
	switch {
	case r.pad == nil:
	case !r.pad.holds(r.press.Action):
		r.stop()
	case !now.Before(r.due):
		r.ready = true
		r.due = now.Add(repeatInterval)
	}
}

// take gives the repeat that is ready, if the direction is still held.
func (r *repeater) take() (control.Input, bool) {
	ready := r.ready && r.pad.holds(r.press.Action)
	r.ready = false
	return r.press, ready
}

// StopRepeating forgets the direction that is being held. It repeats again only after a new press.
func (s *Source) StopRepeating() { s.pads.repeater.stop() }
