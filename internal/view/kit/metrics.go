package kit

import (
	"image"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// Metrics is the lengths of pages in one window, in pixels.
type Metrics struct {
	Font   *typeface.Font
	Em     int // the size of the smallest text
	Gap    int // between two controls
	Target int // the least height of a control

	margin int  // between a page and the edges of the window
	isTiny bool // the window has no height to spare
}

// MetricsOf works out the lengths for a window.
func MetricsOf(view scene.View, font *typeface.Font) *Metrics {
	const fingertip = 44 // points
	const roomy = 45     // ems each way, as in the usual window
	m := &Metrics{Font: font, Em: view.SmallText(), isTiny: view.Points().Y < 300}
	m.Gap = m.Ems(0.55)
	m.Target = m.Ems(2.5)
	m.margin = m.Gap
	switch window := view.Ems(); {
	case m.isTiny:
		m.Gap = m.Ems(0.45)
		m.Target = m.Ems(2.1)
	case min(window.X, window.Y) >= roomy:
		m.Target = m.Ems(3)
		m.margin = m.Ems(1)
	}
	if view.ForTouch {
		shorterSide := min(view.Pixels.X, view.Pixels.Y)
		m.Target = max(m.Target, min(scene.Scaled(fingertip, view.Scale), shorterSide/9))
	}
	return m
}

// Ems converts a length to pixels.
func (m *Metrics) Ems(length float64) int { return scene.Round(length * float64(m.Em)) }

// Size is one of the few sizes of text.
type Size uint8

// The sizes.
const (
	Normal Size = iota
	Small
	Large // a title
	Huge  // the score on a result
)

// Pixels is the size of a text.
func (m *Metrics) Pixels(size Size) int {
	if size == Huge && m.isTiny {
		return m.Ems(2.4)
	}
	return m.Ems([...]float64{Normal: 1.2, Small: 1, Large: 1.7, Huge: 3.6}[size])
}

// lineHeight is the distance from one line of text to the next.
func (m *Metrics) lineHeight(size Size) int {
	if size == Huge {
		return m.Pixels(size) * 9 / 8 // Digits reach neither high nor low.
	}
	return m.Pixels(size) * 4 / 3
}

// ringWidth is how far the focus ring reaches beyond its control.
func (m *Metrics) ringWidth() int { return max(3, m.Ems(0.3)) }

// radius is that of a control's corners. SDL2_gfx needs it to be less than half of the shorter side.
func (m *Metrics) radius(rect image.Rectangle) int {
	return min(m.Ems(0.65), min(rect.Dx(), rect.Dy())/3)
}
