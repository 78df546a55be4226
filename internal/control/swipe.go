package control

import "image"

// Swipe turns a stroke of a finger or the mouse into directions.
type Swipe struct {
	from  image.Point
	last  Action
	Moved bool // the stroke has gone too far to be a tap
}

// NewSwipe begins a stroke.
func NewSwipe(at image.Point) Swipe { return Swipe{from: at} }

// Move returns a direction each time that the stroke has gone a length of pixels further, or else None.
// It also tells whether that is a turn from the direction before. A diagonal stays with the direction it came from.
func (s *Swipe) Move(to image.Point, length int) (direction Action, turned bool) {
	x := float64(to.X - s.from.X)
	y := float64(to.Y - s.from.Y)
	distances := [...]float64{Up: -y, Down: y, Left: -x, Right: x}
	direction = furthestDirection(distances)
	if distances[direction] < float64(length) {
		return None, false
	}
	if s.Moved && distances[direction] < dominance*distances[s.last] {
		direction = s.last
	}
	turned = direction != s.last
	*s = Swipe{from: to, last: direction, Moved: true}
	return direction, turned
}

// Flick ends a stroke that was too short for Move, but is too long for a tap. It returns the direction, or None.
func (s *Swipe) Flick(to image.Point, length int) Action {
	if s.Moved {
		return None
	}
	direction, _ := s.Move(to, length)
	return direction
}
