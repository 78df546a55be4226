package garden

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// moment is a short effect at a cell.
type moment struct {
	kind  momentKind
	item  world.Item
	since time.Duration
	text  string
}

type momentKind uint8

const (
	crumbs momentKind = iota
	popIn
	points
	pulse
)

func (m *moment) span() time.Duration {
	return [...]time.Duration{crumbs: 380, popIn: 240, points: 520, pulse: 300}[m.kind] * time.Millisecond
}

func (m *moment) over(now time.Duration) bool { return now >= m.since+m.span() }

func (m *moment) progress(now time.Duration) float64 { return progress(now, m.since, m.span()) }

func (s *Show) noteEvent(w *world.World, snake int, event world.Event, now time.Duration) {
	if w.Snake(snake).Len() == 0 {
		return
	}
	head := w.Snake(snake).Segment(0)
	if event.Flipped {
		head = w.Snake(snake).Segment(w.Snake(snake).Len() - 1)
	}
	note := func(kind momentKind, at world.Cell, text string) {
		s.moments = append(s.moments, moment{kind, world.Item{Cell: at}, now, text})
	}
	taken := slices.IndexFunc(s.items, func(item world.Item) bool { return item.Cell == head.Cell })
	if taken >= 0 && (event.Ate || event.Bonus > 0 || event.Poisoned || event.Unlocked) {
		s.moments = append(s.moments, moment{kind: crumbs, item: s.items[taken], since: now})
	}
	if event.Bonus > 0 {
		note(points, head.Cell, fmt.Sprintf("+%d", event.Bonus))
	}
	if event.Warped && !event.Flipped {
		note(pulse, w.Board().Adjacent(head.Cell, head.Heading.Reverse()), "")
		note(pulse, w.Board().Adjacent(w.Snake(snake).At(1), head.Heading), "")
	}
}

// noteItems has fruit that is new pop in.
func (s *Show) noteItems(items []world.Item, now time.Duration) {
	for _, item := range items {
		same := func(old world.Item) bool { return old.Kind == item.Kind && old.Cell == item.Cell }
		if item.Dir == world.None && !slices.ContainsFunc(s.items, same) {
			s.moments = append(s.moments, moment{kind: popIn, item: item, since: now})
		}
	}
	s.items = items
}

// progressAt is that of a kind of moment at a cell: 1 if there is none.
func (s *Show) progressAt(kind momentKind, at world.Cell, now time.Duration) float64 {
	for i := range slices.Backward(s.moments) {
		if m := &s.moments[i]; m.kind == kind && m.item.Cell == at {
			return m.progress(now)
		}
	}
	return 1
}

// staged rounds a scale, as each size is a sprite of its own.
func staged(scale float64) float64 { return float64(round(scale*12)) / 12 }

// popped grows from nothing, a little too far, and settles.
func popped(t float64) float64 { return staged(1 + (t-1)*(t-1)*(2.7*t-1)) }

// effect draws what a moment adds above the board.
func (b *brush) effect(m *moment, now time.Duration) {
	t, at := m.progress(now), cellVec(m.item.Cell)
	switch {
	case m.over(now) || b.side < detailedSide:
	case m.kind == crumbs:
		b.crumbs(m, t)
	case m.kind == points:
		rect := b.square(at.plus(vec{0, -0.5 - 0.9*easeOut(t)}), 1.6)
		b.add(rect.Add(image.Pt(0, max(0, -rect.Min.Y))), b.written(scene.Style{Ink: gold()}, m.text, 0.62))
	}
}

func (b *brush) crumbs(m *moment, t float64) {
	const count = 6
	colours := [...]color.RGBA{b.palette.apple, hex(0xfff0cf)}
	if m.item.Kind != world.Apple {
		colours[0] = gold()
	}
	size := 0.2 * staged(1-t*t)
	for i := range count {
		seed := uint64(m.since) + uint64(i)
		way := vec{0.35 + (0.35+0.4*noise(seed, 1))*easeOut(t), 0}.turned(2 * math.Pi * (float64(i) + noise(seed, 2)) / count)
		b.addWithin(b.area, b.square(cellVec(m.item.Cell).plus(way), size), draw(&b.art.dots, dot(colours[i%2])), false)
	}
}

func easeOut(t float64) float64 { return 1 - (1-t)*(1-t) }

// noise is from 0 to 1, and always the same for the same arguments.
func noise(seed, stream uint64) float64 {
	random := world.NewRandom(seed ^ stream<<48)
	return float64(random.Next()>>11) / (1 << 53)
}
