package garden

import (
	"math"
	"time"

	"snake/internal/view/look"
	"snake/internal/world"
)

// pose is where a head is, from the middle of its cell, and which way it faces.
type pose struct {
	place vec
	angle float64
}

func (p pose) plus(q pose) pose { return pose{p.place.plus(q.place), p.angle + q.angle} }

func (p pose) minus(q pose) pose {
	return pose{p.place.minus(q.place), math.Remainder(p.angle-q.angle, 2*math.Pi)}
}

func (p pose) times(k float64) pose { return pose{p.place.times(k), p.angle * k} }

// headPath is the way that a head takes during one step.
type headPath struct {
	last, this bend // through the cell behind the head's, and through its own
	blocked    bool // the next step would hit something
}

func pathOf(s *look.Snake, view *snake) headPath {
	if len(view.cells) == 0 {
		return headPath{}
	}
	path := headPath{this: view.bendAt(0), blocked: s.Dead() || s.Heading != world.None && s.Blocked[view.course]}
	path.last = bend{path.this.in, path.this.in}
	if len(view.cells) > 1 {
		path.last = view.bendAt(1)
	}
	return path
}

// neck is where the middle of the head is along the snake. It is half a cell
// behind the nose, which reaches the far edge just as the next step comes.
func (h headPath) neck(fraction float64) float64 {
	const (
		shortBy     = 0.1
		brakingFrom = 0.6
	)
	neck := fraction - 0.5
	if h.blocked {
		braking := clamp01((fraction - brakingFrom) / (1 - brakingFrom))
		neck -= shortBy * braking * braking
	}
	return neck
}

// at is the place and angle so far along the path.
func (h headPath) at(along float64) (vec, float64) {
	if along >= 0 {
		return h.this.at(along)
	}
	place, angle := h.last.at(along + 1)
	return place.minus(vecOf(h.this.in)), angle
}

// pose faces a little way ahead, and into a turn as soon as one is known.
func (h headPath) pose(neck float64) pose {
	const (
		lookAhead = 0.2
		leastTurn = 0.25
	)
	place, _ := h.at(neck)
	_, angle := h.at(neck + lookAhead)
	early := max(0, leastTurn-clamp01(neck+lookAhead))
	return pose{place, angle + h.this.turn()*early*math.Pi/2}
}

// swerve is how far a head is from its path, after a change of course. It
// fades away, so that the head bends from where it was.
type swerve struct {
	offset pose
	since  time.Duration
}

const swerveTime = 90 * time.Millisecond

func (s swerve) at(now time.Duration) pose {
	left := 1 - progress(now, s.since, swerveTime)
	return s.offset.times(left * math.Sqrt(left))
}

func (s swerve) moving(now time.Duration) bool { return s.offset != pose{} && now < s.since+swerveTime }

// bump is a head's short push in a direction that it cannot take.
type bump struct {
	towards world.Dir // None if there is no bump
	since   time.Duration
}

const bumpTime = 180 * time.Millisecond

// at is the offset of a head that faces at an angle.
func (b bump) at(now time.Duration, facing float64) pose {
	if !b.moving(now) {
		return pose{}
	}
	full := pose{vecOf(b.towards).times(0.12), 0.5 * math.Sin(angleOf(b.towards)-facing)}
	return full.times(upAndDown(progress(now, b.since, bumpTime)))
}

func (b bump) moving(now time.Duration) bool {
	return b.towards != world.None && now < b.since+bumpTime
}
