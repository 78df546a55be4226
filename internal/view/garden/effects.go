package garden

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"time"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// effect is a short animation at a cell.
type effect struct {
	kind  effectKind
	item  world.Item // only its cell, for an effect that is not about an item
	since time.Duration
	text  string
}

type effectKind uint8

const (
	bite   effectKind = iota // an item is swallowed, and crumbs fly
	popIn                    // an item appears
	points                   // the points of a bonus float up
	pulse                    // a portal swells
)

func (e *effect) length() time.Duration {
	return [...]time.Duration{bite: 380, popIn: 240, points: 520, pulse: 300}[e.kind] * time.Millisecond
}

func (e *effect) over(now time.Duration) bool { return now >= e.since+e.length() }

func (e *effect) progress(now time.Duration) float64 { return progress(now, e.since, e.length()) }

// addEffects starts the effects of what has happened to one snake.
func (a *animation) addEffects(board *world.Board, body []world.Segment, event world.Event, now time.Duration) {
	if len(body) == 0 {
		return
	}
	head := body[0]
	if event.Flipped {
		head = body[len(body)-1]
	}
	add := func(kind effectKind, at world.Cell, text string) {
		a.effects = append(a.effects, effect{kind: kind, item: world.Item{Cell: at}, since: now, text: text})
	}
	taken := slices.IndexFunc(a.items, func(item world.Item) bool { return item.Cell == head.Cell })
	if taken >= 0 && (event.Ate || event.Bonus > 0 || event.Poisoned || event.Unlocked) {
		a.effects = append(a.effects, effect{kind: bite, item: a.items[taken], since: now})
	}
	if event.Bonus > 0 {
		add(points, head.Cell, "+"+strconv.Itoa(int(event.Bonus)))
	}
	if event.Warped && !event.Flipped && len(body) > 1 {
		add(pulse, board.Adjacent(head.Cell, head.Heading.Reverse()), "")
		add(pulse, board.Adjacent(body[1].Cell, head.Heading), "")
	}
}

// popInNewItems starts an effect for each item that was not there before the step.
func (a *animation) popInNewItems(items []world.Item, now time.Duration) {
	for _, item := range items {
		same := func(old world.Item) bool { return old.Kind == item.Kind && old.Cell == item.Cell }
		if item.Dir == world.None && !slices.ContainsFunc(a.items, same) {
			a.effects = append(a.effects, effect{kind: popIn, item: item, since: now})
		}
	}
	a.items = items
}

// progressAt is the progress of a kind of effect at a cell, or 1 if there is none.
func (a *animation) progressAt(kind effectKind, at world.Cell, now time.Duration) float64 {
	for i := range slices.Backward(a.effects) {
		e := &a.effects[i]
		if e.kind == kind && e.item.Cell == at {
			return e.progress(now)
		}
	}
	return 1
}

// Each size of a drawing is a sprite of its own, so effects use only a few sizes.

func itemScales() [6]float64 { return [...]float64{0.3, 0.5, 0.68, 0.85, 1, 1.09} }

func crumbSpans() [4]float64 { return [...]float64{0.05, 0.1, 0.15, 0.2} }

func nearestItemScale(scale float64) (nearest float64) {
	for _, s := range itemScales() {
		if math.Abs(s-scale) < math.Abs(nearest-scale) {
			nearest = s
		}
	}
	return nearest
}

// popScale grows from nothing, goes a little too far, and settles.
func popScale(t float64) float64 { return nearestItemScale(1 + (t-1)*(t-1)*(2.7*t-1)) }

// pulseStages is how many sizes a portal swells through.
const pulseStages = 3

// pulseScale grows and shrinks again.
func pulseScale(t float64) float64 { return pulseScaleAt(round(pulseStages * upAndDown(t))) }

func pulseScaleAt(stage int) float64 { return 1 + 0.1*float64(stage) }

func crumb(colour color.RGBA) dot { return dot{colour, 0.47} }

// drawEffect draws what an effect adds above the board.
func (p *painter) drawEffect(e *effect, now time.Duration) {
	t := e.progress(now)
	switch {
	case e.over(now) || p.side < detailedSide:
	case e.kind == bite:
		p.drawCrumbs(e, t)
	case e.kind == points:
		rect := p.square(cellVec(e.item.Cell).plus(vec{0, -0.5 - 0.9*easeOut(t)}), 1)
		rect = rect.Add(image.Pt(0, max(0, p.area.Min.Y-rect.Min.Y)))
		p.addNumber(rect, e.text, p.pixels(0.62*p.legibleSpan(24, 2)), p.palette.floorText)
	}
}

func (p *painter) drawCrumbs(e *effect, t float64) {
	const count = 6
	colours := [...]color.RGBA{p.palette.apple, cream()}
	if e.item.Kind != world.Apple {
		colours[0] = gold()
	}
	spans := crumbSpans()
	span := spans[min(len(spans)-1, int((1-t*t)*float64(len(spans))))]
	for i := range count {
		seed := uint64(e.since) + uint64(i)
		distance := 0.35 + (0.35+0.4*noise(seed, 1))*easeOut(t)
		angle := 2 * math.Pi * (float64(i) + noise(seed, 2)) / count
		rect := p.square(cellVec(e.item.Cell).plus(vec{distance, 0}.turned(angle)), span)
		p.addWithin(p.area, scene.Shape{Rect: rect, Style: styleOf(&p.art.dots, crumb(colours[i%2]))})
	}
}
