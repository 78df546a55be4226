package garden

import (
	"math"
	"time"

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

// gait is all that decides where a head is in the course of one step.
type gait struct {
	last, this bend // through the cell behind the head's, and through its own
	blocked    bool
}

// neck is where the middle of the head is along the snake. It is half a cell
// behind the nose, which reaches the far edge just as the next step comes.
func (g gait) neck(fraction float64) float64 {
	neck := fraction - 0.5
	if g.blocked {
		const shortBy, brakingFrom = 0.1, 0.6
		neck -= shortBy * math.Pow(clamp01((fraction-brakingFrom)/(1-brakingFrom)), 2)
	}
	return neck
}

func (g gait) at(along float64) (vec, float64) {
	if along >= 0 {
		return g.this.at(along)
	}
	place, angle := g.last.at(along + 1)
	return place.minus(vecOf(g.this.in)), angle
}

// pose faces a little way ahead, and into a turn as soon as one is known.
func (g gait) pose(neck float64) pose {
	const lookAhead, leastTurn = 0.2, 0.25
	place, _ := g.at(neck)
	_, angle := g.at(neck + lookAhead)
	return pose{place, angle + g.this.turn()*max(0, leastTurn-clamp01(neck+lookAhead))*math.Pi/2}
}

// swerve is how far a head is from where it should be, after a change of
// course. It dies away, so that the head bends from where it was.
type swerve struct {
	offset pose
	since  time.Duration
}

const swerveTime = 90 * time.Millisecond

func (s swerve) at(now time.Duration) pose {
	return s.offset.times(math.Pow(1-progress(now, s.since, swerveTime), 1.5))
}

// progress is how far through a span of time it is, from 0 to 1.
func progress(now, since, span time.Duration) float64 {
	return clamp01(float64(now-since) / float64(max(1, span)))
}

// courseOf is the way that a snake will leave its cell, given its next turn.
func courseOf(heading, turn world.Dir) world.Dir {
	switch {
	case turn.Turns(heading):
		return turn
	case heading == world.None:
		return world.East
	}
	return heading
}
