package control

// Shares of a stick's travel. The gap between them keeps a trembling stick
// from firing twice.
const (
	engageAt  = 0.6
	releaseAt = 0.4
	// dominance is how much further one axis must be than the held one to take over.
	dominance = 1.5
)

// Stick turns an analogue stick into presses of four directions.
type Stick struct {
	engaged bool
	held    Action
}

// Move takes the stick's position, each axis from -1 to 1 with down positive,
// and returns the direction it has newly entered, or None. A diagonal stays
// with the direction it came from.
func (s *Stick) Move(x, y float64) Action {
	reach := [...]float64{Up: -y, Down: y, Left: -x, Right: x}
	furthest := Up
	for _, a := range Directions() {
		if reach[a] > reach[furthest] {
			furthest = a
		}
	}
	s.engaged = s.engaged && reach[s.held] > releaseAt
	if reach[furthest] < engageAt || s.engaged && reach[furthest] < dominance*reach[s.held] {
		return None
	}
	s.engaged, s.held = true, furthest
	return furthest
}

// together is how close in time two presses are one thumb on a diagonal, in ms.
const together = 40

// DPad tells a thumb that lands on a diagonal from one that rolls to a new direction.
type DPad struct {
	down   [4]bool // by direction
	last   Action
	lastAt uint32
}

// Change takes a button's new state and the time in milliseconds, and returns
// the direction pressed, or None.
func (d *DPad) Change(direction Action, down bool, at uint32) Action {
	diagonal := d.down[d.last] && at-d.lastAt < together
	d.down[direction] = down
	if !down || diagonal {
		return None
	}
	d.last, d.lastAt = direction, at
	return direction
}
