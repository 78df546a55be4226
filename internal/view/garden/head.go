package garden

import (
	"image"
	"math"
	"time"

	"snake/internal/view/scene"
	"snake/internal/world"
)

const (
	recoilTime = 380 * time.Millisecond
	blinkEvery = 4100 * time.Millisecond
	blinkTime  = 130 * time.Millisecond
	flickEvery = 5300 * time.Millisecond
	flickTime  = 320 * time.Millisecond

	startledTime = 600 * time.Millisecond
)

// These are the measures of what a head wears, in cells.
const (
	badgeBehind = 0.85 // along the neck
	badgeSpan   = 0.75
	sweatSpan   = 0.5
)

// head is a snake's head at one instant.
type head struct {
	*snake
	pose
	neck   float64
	mouth  int8
	eyes   expression
	gaze   vec     // of length 1, or 0 for straight at the player
	tongue float64 // how far out it is, from 0 to 1
	badge  vec     // where an assisted snake wears its shield, from the middle of the head's cell
	moving bool
}

func (v *boardView) headAt(i int, now time.Duration) head {
	m := &v.animation.snakes[i]
	fraction := m.fraction(v.animation.glide, now)
	h := head{snake: &v.snakes[i], neck: m.path.neck(fraction), eyes: v.openEyes()}
	h.moving = m.swerve.moving(now) || m.bump.moving(now)
	if h.dead {
		recoil := progress(now, m.crashed, recoilTime)
		h.neck -= 0.3 * upAndDown(math.Sqrt(recoil))
		h.moving = h.moving || recoil < 1
	}
	h.pose = m.path.pose(h.neck).plus(m.swerve.at(now))
	h.pose = h.plus(m.bump.at(now, h.angle))
	h.badge, _ = m.path.at(h.neck - badgeBehind)
	if h.dead {
		h.eyes = dazed
		return h
	}
	if m.escaped.lasts(now) {
		h.eyes = startled
		h.moving = true
		return h
	}
	h.mouth = v.mouthOf(h.snake, fraction)
	h.gaze = v.gazeFrom(cellVec(h.cells[0].Cell).plus(h.place))

	// Only a snake in motion blinks and flicks its tongue, so that a board at rest draws no frames.
	fidgets := v.animation.glide.moving(now) && h.mouth == 0
	ownTime := now + time.Duration(i)*1300*time.Millisecond
	if h.resting || fidgets && h.eyes == looking && ownTime%blinkEvery < blinkTime {
		h.eyes = blinking
		h.mouth = 0
	}
	if h.length == 1 { // the tongue shows which way it will set off
		h.tongue = 1
	} else if fidgets && !m.path.blocked && v.side >= detailedSide {
		h.tongue = upAndDown(progress(ownTime%flickEvery, 0, flickTime))
	}
	return h
}

// openEyes is the usual expression at this size.
func (l layout) openEyes() expression {
	if l.side < 2*detailedSide {
		return staring
	}
	return looking
}

// mouthOf opens the mouth as it nears fruit, and shuts it over fruit that it has just taken.
func (v *boardView) mouthOf(s *snake, fraction float64) int8 {
	switch {
	case s.cells[0].Ate && fraction < 0.4:
		return wideOpen
	case s.cells[0].Ate && fraction < 0.6:
		return 1
	}
	next := s.cells[0].Toward(s.course)
	for _, at := range v.food {
		switch {
		case at == next && fraction >= 0.3:
			return wideOpen
		case at == next, at == next.Toward(s.course) && fraction >= 0.7:
			return 1
		}
	}
	return 0
}

// gazeFrom is the direction of the nearest food.
func (v *boardView) gazeFrom(from vec) (way vec) {
	nearest := math.Inf(1)
	for _, at := range v.food {
		to := cellVec(at).minus(from)
		distance := to.length()
		if distance < nearest && distance > 0 {
			nearest = distance
			way = to.times(1 / distance)
		}
	}
	return way
}

// headLayer draws one layer of a head, as if the head held the given cell.
type headLayer func(p *painter, h *head, cell world.Cell, clip image.Rectangle)

// drawHead draws a layer of a head. At a wrapping edge or a portal, the head
// goes in on one side as it comes out on the other.
func (p *painter) drawHead(h *head, layer headLayer) {
	at := h.cells[0].Cell
	heading := h.bendAt(0).in
	clip := p.area
	if h.parted(0) {
		entrance := h.cells[1].Toward(heading)
		layer(p, h, entrance, p.upTo(entrance, heading))
		clip = p.upTo(at.Toward(heading.Reverse()), heading.Reverse())
	} else if !p.board.Wraps { // its cheeks may touch the rim
		clip = clip.Inset(-p.side)
	}
	layer(p, h, at, clip)
}

// drawUnderNeck is the layer with the tongue and the head's outline.
func (p *painter) drawUnderNeck(h *head, cell world.Cell, clip image.Rectangle) {
	if h.coiled {
		return
	}
	centre := cellVec(cell).plus(h.place)
	way := facingOf(h.angle)
	tilt, turn := way.split()
	if h.tongue > 0.1 {
		rect := p.square(centre.plus(vec{0.3 + 0.4*h.tongue, 0}.turned(way.angle())), tongueSpan)
		p.addWithin(clip, scene.Shape{Rect: rect, Style: styleOf(&p.art.tongues, tongue(tilt)), Turn: turn})
	}
	outline := styleOf(&p.art.faces, face{skin: h.skin, tilt: tilt, outlineOnly: true})
	p.addWithin(clip, scene.Shape{Rect: p.square(centre, headSpan), Style: outline, Turn: turn})
}

// drawFace is the layer above the neck.
func (p *painter) drawFace(h *head, cell world.Cell, clip image.Rectangle) {
	rect := p.square(cellVec(cell).plus(h.place), headSpan)
	if h.coiled {
		p.addWithin(clip, scene.Shape{Rect: rect, Style: styleOf(&p.art.coils, coil{h.skin})})
		return
	}
	way := facingOf(h.angle)
	tilt, turn := way.split()
	style := styleOf(&p.art.faces, face{skin: h.skin, tilt: tilt, mouth: h.mouth, eyes: h.eyes})
	p.addWithin(clip, scene.Shape{Rect: rect, Style: style, Turn: turn})

	// Details are placed from the head's own corner, so that they do not tremble as it moves.
	shift := rect.Min.Sub(p.square(vec{}, headSpan).Min)
	switch h.eyes {
	case looking:
		style = styleOf(&p.art.dots, pupil())
		for _, eye := range eyePlaces() {
			place := eye.turned(way.angle()).plus(h.gaze.times(0.07))
			p.addWithin(clip, scene.Shape{Rect: p.square(place, pupilSpan).Add(shift), Style: style})
		}
	case startled:
		drop := p.square(vec{0.5, -0.5}, sweatSpan).Add(shift)
		p.addWithin(clip, scene.Shape{Rect: drop, Style: styleOf(&p.art.icons, iconKey{icon: sweatIcon})})
	}
	if h.assisted {
		shield := p.square(cellVec(cell).plus(h.badge), badgeSpan*p.legibleSpan(12, 1.6))
		p.addWithin(clip, scene.Shape{Rect: shield, Style: styleOf(&p.art.icons, iconKey{icon: ShieldIcon})})
	}
}
