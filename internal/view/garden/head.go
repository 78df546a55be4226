package garden

import (
	"image"
	"math"
	"time"

	"snake/internal/world"
)

const recoilTime = 380 * time.Millisecond

// head is a snake's head at one instant.
type head struct {
	*serpent
	pose
	neck   float64
	face   face
	gaze   vec     // of length 1, or 0 for straight at the player
	tongue float64 // how far out it is, from 0 to 1
	moving bool
}

// bump rises from 0 to 1 and falls again.
func bump(t float64) float64 { return math.Sin(t * math.Pi) }

func (p *picture) headAt(snake int, now time.Duration) head {
	s, t := &p.snakes[snake], &p.show.tracks[snake]
	fraction := t.fraction(p.show.glide, now)
	h := head{serpent: s, neck: t.gait.neck(fraction), face: face{skin: s.skin}}
	h.moving = t.swerve.offset != pose{} && now < t.swerve.since+swerveTime
	if s.dead {
		recoil := progress(now, t.crashed, recoilTime)
		h.neck -= 0.3 * bump(math.Sqrt(recoil))
		h.moving = h.moving || recoil < 1
	}
	h.pose = t.gait.pose(h.neck).plus(t.swerve.at(now))
	h.face.angle = angleStage(h.angle)

	// Only a snake in motion fidgets, so that a board at rest draws no frames.
	const blinkEvery, flickEvery = 4100 * time.Millisecond, 5300 * time.Millisecond
	fidgets, own := p.show.glide.moving(now), now+time.Duration(snake)*1300*time.Millisecond
	switch {
	case s.dead:
		h.face.eyes = dazed
		return h
	case s.resting:
		h.face.eyes = blinking
	case p.side < 2*detailedSide:
		h.face.eyes = staring
	case fidgets && own%blinkEvery < 130*time.Millisecond:
		h.face.eyes = blinking
	}
	h.face.mouth, h.gaze = p.gape(s, fraction), p.gaze(cellVec(s.cells[0].Cell).plus(h.place))
	switch {
	case s.length == 1: // there is no body yet to show the way
		h.tongue = 1
	case fidgets && h.face.mouth == 0 && !t.gait.blocked && p.side >= detailedSide:
		h.tongue = bump(progress(own%flickEvery, 0, 320*time.Millisecond))
	}
	return h
}

// gape opens the mouth as it nears fruit, and shuts it over one just taken.
func (p *picture) gape(s *serpent, fraction float64) int8 {
	switch {
	case s.cells[0].Ate && fraction < 0.4:
		return 2
	case s.cells[0].Ate && fraction < 0.6:
		return 1
	}
	next := s.cells[0].Toward(s.course)
	for i := range p.fruit {
		switch at := p.fruit[i].Cell; {
		case at == next && fraction >= 0.3:
			return 2
		case at == next, at == next.Toward(s.course) && fraction >= 0.7:
			return 1
		}
	}
	return 0
}

// gaze is the way to the nearest fruit.
func (p *picture) gaze(from vec) (way vec) {
	nearest := math.Inf(1)
	for i := range p.fruit {
		to := cellVec(p.fruit[i].Cell).minus(from)
		if distance := to.length(); distance < nearest && distance > 0 && p.fruit[i].Kind != world.BadFruit {
			nearest, way = distance, to.times(1/distance)
		}
	}
	return way
}

// drawHead draws its outline, or all the rest. Through a wrapping edge or a
// portal it goes in on one side as it comes out on the other.
func (p *picture) drawHead(h *head, outline bool) {
	at, heading := h.cells[0].Cell, h.bendAt(0).in
	clip := p.area
	if h.parted(0) {
		entrance := h.cells[1].Toward(heading)
		p.drawHeadIn(h, entrance, p.upTo(entrance, heading), outline)
		clip = p.upTo(at.Toward(heading.Reverse()), heading.Reverse())
	} else if !p.board.Wraps { // its cheeks may touch the rim
		clip = clip.Inset(-p.side)
	}
	p.drawHeadIn(h, at, clip, outline)
}

func (p *picture) drawHeadIn(h *head, cell world.Cell, clip image.Rectangle, outline bool) {
	centre, angle := cellVec(cell).plus(h.place), stageAngle(h.face.angle)
	rect := p.square(centre, headSpan)
	if outline {
		if h.tongue > 0.1 {
			out := centre.plus(vec{0.3 + 0.4*h.tongue, 0}.turned(angle))
			p.addWithin(clip, p.square(out, tongueSpan), draw(&p.art.tongues, tongue(h.face.angle)), false)
		}
		p.addWithin(clip, rect, draw(&p.art.faces, face{skin: h.skin, angle: h.face.angle, outlineOnly: true}), false)
		return
	}
	p.addWithin(clip, rect, draw(&p.art.faces, h.face), false)
	if h.face.eyes != looking {
		return
	}
	for _, eye := range eyePlaces() {
		// From the head's own corner, so that they do not tremble as it moves.
		offset := eye.turned(angle).plus(h.gaze.times(0.07))
		pupil := p.square(offset, pupilSpan).Add(rect.Min.Sub(p.square(vec{}, headSpan).Min))
		p.addWithin(clip, pupil, draw(&p.art.dots, dot(ink())), false)
	}
}
