package control

import "image"

// Swipe turns a stroke of a finger or the mouse into directions.
type Swipe struct {
	from  image.Point
	last  Action
	Moved bool // far enough not to be a tap
}

// NewSwipe begins a stroke.
func NewSwipe(at image.Point) Swipe { return Swipe{from: at, last: None} }

// Move returns a direction each time that the stroke has gone so many pixels
// further, or else None, and whether that is a turn from the one before. A
// diagonal stays with the direction it came from.
func (s *Swipe) Move(to image.Point, reach int) (direction Action, turned bool) {
	way := to.Sub(s.from)
	gone := [...]int{Up: -way.Y, Down: way.Y, Left: -way.X, Right: way.X}
	furthest := Up
	for _, a := range Directions() {
		if gone[a] > gone[furthest] {
			furthest = a
		}
	}
	if gone[furthest] < reach {
		return None, false
	}
	if s.Moved && float64(gone[furthest]) < dominance*float64(gone[s.last]) {
		furthest = s.last
	}
	turned = furthest != s.last
	*s = Swipe{to, furthest, true}
	return furthest, turned
}
