package garden

import (
	"image"
	"image/color"
	"math"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// emblem is a drawing that is not part of any board.
type emblem struct {
	kind emblemKind
	ink  color.RGBA
}

type emblemKind uint8

const (
	logoBody emblemKind = iota
	globe
)

// logoSpan is the side of the logo's letter, in cells.
const logoSpan = 3.6

// Logo draws the name of the game at the left of an area. A snake is its first letter.
func (a *Art) Logo(c *scene.Canvas, area image.Rectangle) {
	side := min(area.Dy(), area.Dx()/3)
	letter := scene.RectAt(area.Min.X, area.Min.Y+(area.Dy()-side)/2, side, side)
	put := func(centre vec, span float64, style scene.Style) {
		cell := float64(side) / logoSpan
		size := max(1, round(span*cell))
		at := scene.Centred(letter, size, size).Add(image.Pt(round(centre.x*cell), round(centre.y*cell)))
		c.Put(at, style)
	}
	night := paletteOf("", look.Night)
	head := vec{0.7, -1.25}
	put(vec{}, logoSpan, styleOf(&a.emblems, emblem{kind: logoBody}))
	put(head.plus(vec{0.7, 0}), tongueSpan, styleOf(&a.tongues, tongue(0)))
	put(head, 1.15*headSpan, styleOf(&a.faces, face{skin: rivalSkin(0), outlineOnly: true}))
	put(head, 1.15*headSpan, styleOf(&a.faces, face{skin: rivalSkin(0), eyes: staring}))
	put(head.plus(vec{2, 0}), 0.95, styleOf(&a.items, night.itemKey(world.Item{})))
	c.Add(c.Text("nake", letter.Max.X-side/10, letter.Min.Y+side*13/20, side*4/5, c.Theme().Text))
}

// Globe draws the sign that leads to the list of languages. It needs no reading.
func (a *Art) Globe(c *scene.Canvas, area image.Rectangle) {
	side := min(area.Dx(), area.Dy())
	c.Put(scene.Centred(area, side, side), styleOf(&a.emblems, emblem{globe, c.Theme().Text}))
}

func (e emblem) drawing() *scene.Drawing {
	if e.kind == globe {
		return drawGlobe(e.ink)
	}
	const bend = 0.625 // the radius of each half of the letter
	way := []vec{{-1.15, 2 * bend}}
	way = append(way, arc(vec{0.35, bend}, bend, math.Pi/2, -math.Pi)...)
	way = append(way, arc(vec{-0.45, -bend}, bend, math.Pi/2, math.Pi)...)
	way = append(way, vec{0.5, -2 * bend})
	s := rivalSkin(0)
	p := pen{span: logoSpan}
	p.curve(s.outline, way, 0.9)
	p.curve(s.body, way, 0.76)
	p.curve(s.mark, way, 0.24)
	return p.done()
}

func drawGlobe(ink color.RGBA) *scene.Drawing {
	const radius, width = 0.44, 0.07
	p := pen{span: 1}
	for _, squeeze := range []float64{1, 0.45} {
		ring := append(arc(vec{}, radius, 0, math.Pi), arc(vec{}, radius, math.Pi, math.Pi)...)
		for i := range ring {
			ring[i].x *= squeeze
		}
		p.curve(ink, ring, width)
	}
	for _, y := range []float64{-0.15, 0.15} {
		p.line(ink, vec{-0.4, y}, vec{0.4, y}, width)
	}
	return p.done()
}
