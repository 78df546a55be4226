package control

import (
	"math"
	"time"
)

// These are shares of a stick's travel. The gap between them keeps a trembling stick from firing twice.
const (
	engageAt  = 0.6
	releaseAt = 0.4
)

// dominance is how much further a stick or a swipe must go in a new direction than in the old one to turn.
const dominance = 1.5

// Axis is one axis of a stick. A pedal or a throttle rests at its end, so an axis counts only once it has been centred.
type Axis struct{ centred bool }

// Note takes a position that the axis has had, from -1 to 1.
func (a *Axis) Note(position float64) { a.centred = a.centred || math.Abs(position) < releaseAt }

// Tilt is how much a position counts for.
func (a *Axis) Tilt(position float64) float64 {
	a.Note(position)
	if !a.centred {
		return 0
	}
	return position
}

// A stick that is let go springs back past its centre. So soon after, the opposite direction must last to count.
const (
	reboundWithin = 100 * time.Millisecond
	reboundLasts  = 50 * time.Millisecond
)

// Stick turns an analogue stick into presses of four directions.
type Stick struct {
	Sensitivity Sensitivity

	engaged   bool
	held      Action
	letGoAt   time.Time
	crossedAt time.Time // when what may be a rebound began, or zero
}

// Move takes the stick's position, each axis from -1 to 1 with down positive,
// and returns the direction it has newly entered, or None. A diagonal stays
// with the direction it came from.
func (s *Stick) Move(x, y float64, now time.Time) Action {
	tilt := [...]float64{Up: -y, Down: y, Left: -x, Right: x}
	furthest := furthestDirection(tilt)
	if s.engaged && tilt[s.held] <= s.Sensitivity.Scale(releaseAt) {
		s.engaged = false
		s.letGoAt = now
	}
	farEnough := tilt[furthest] >= s.Sensitivity.Scale(engageAt)
	enters := farEnough && (!s.engaged || tilt[furthest] >= dominance*tilt[s.held])
	crossed := enters && tilt[s.held] == -tilt[furthest]
	if s.mayBeRebound(crossed, now) || !enters {
		return None
	}
	s.engaged = true
	s.held = furthest
	return furthest
}

// mayBeRebound times how long the stick has been across from the direction that it held.
func (s *Stick) mayBeRebound(crossed bool, now time.Time) bool {
	switch {
	case !crossed, s.Undecided() && now.Sub(s.crossedAt) >= reboundLasts:
		s.crossedAt = time.Time{}
	case !s.Undecided() && now.Sub(s.letGoAt) < reboundWithin:
		s.crossedAt = now
	}
	return s.Undecided()
}

// Undecided reports whether Move must be called again soon, even if the stick stays where it is.
func (s *Stick) Undecided() bool { return !s.crossedAt.IsZero() }

// Holds reports whether the stick is still pushed in a direction.
func (s *Stick) Holds(direction Action) bool { return s.engaged && s.held == direction }

// furthestDirection picks the direction with the greatest distance.
func furthestDirection(distances [byDirection]float64) Action {
	furthest := Up
	for _, direction := range Directions() {
		if distances[direction] > distances[furthest] {
			furthest = direction
		}
	}
	return furthest
}

// diagonalTime is in milliseconds. Two presses that are closer in time than this are one thumb on a diagonal.
const diagonalTime = 40

// DPad tells a thumb that lands on a diagonal from one that rolls to a new direction.
type DPad struct {
	down   [byDirection]bool
	last   Action
	lastAt uint32
}

// Change takes a button's new state and the time in milliseconds, and returns
// the direction pressed, or None.
func (d *DPad) Change(direction Action, down bool, at uint32) Action {
	diagonal := d.down[d.last] && at-d.lastAt < diagonalTime
	d.down[direction] = down
	if !down || diagonal {
		return None
	}
	d.last = direction
	d.lastAt = at
	return direction
}

// Holds reports whether a direction is still pressed.
func (d *DPad) Holds(direction Action) bool { return d.down[direction] }

// IsOnDiagonal reports whether two neighbouring directions are pressed.
func (d *DPad) IsOnDiagonal() bool {
	return (d.down[Up] || d.down[Down]) && (d.down[Left] || d.down[Right])
}
