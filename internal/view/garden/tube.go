package garden

import (
	"image/color"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// The measures of a body, in cells.
const (
	bodyRadius   = 0.39
	bulgeRadius  = 0.485
	outlineWidth = 0.06
	taperLength  = 4.0 / 3
	tipRadius    = 0.11
)

// bend is the way through a cell: straight, or a quarter of a circle.
type bend struct{ in, out world.Dir }

func (b bend) straight() bool { return b.in == b.out }

// turn is 1 for clockwise, -1 for anticlockwise and 0 for straight.
func (b bend) turn() float64 {
	in, out := vecOf(b.in), vecOf(b.out)
	return in.x*out.y - in.y*out.x
}

// at is the place and angle so far along, from 0 at one edge to 1 at the other.
// Beyond those it goes straight on.
func (b bend) at(along float64) (place vec, angle float64) {
	in, out := vecOf(b.in), vecOf(b.out)
	if b.straight() {
		return in.times(along - 0.5), angleOf(b.in)
	}
	swept := clamp01(along) * math.Pi / 2
	sin, cos := math.Sincos(swept)
	place = in.times((sin - 1) / 2).plus(out.times((1 - cos) / 2))
	beyond := in.times(min(0, along)).plus(out.times(max(0, along-1)))
	return place.plus(beyond), angleOf(b.in) + b.turn()*swept
}

// beside is a place so far along, and so far to the right of the middle.
func (b bend) beside(along, right float64) vec {
	place, angle := b.at(along)
	return place.plus(vec{0, right}.turned(angle))
}

// A piece that cannot be cut from a straight one is drawn in so many stages to a cell.
const (
	tipStages = 12
	cutStages = 6 // few, as the head hides the cut
	noTip     = -2 * tipStages
)

// piece is one cell of a body.
type piece struct {
	bend
	skin  skin
	bulge bool
	plain bool // too small for markings
	tip   int8 // the stage at which the tail ends, or noTip
	cut   int8 // the stage at which the neck ends
}

// overhang takes a piece past its cell's edges, so that they cut it cleanly.
const overhang = 0.1

func (k piece) drawing() *scene.Drawing {
	p, tip, end := pen{span: 1}, float64(k.tip)/tipStages, 1+overhang
	if k.cut < cutStages {
		end = float64(k.cut) / cutStages
	}
	inside := func(along float64) float64 { return k.radius(along, outlineWidth) }
	k.band(&p, k.skin.outline, tip, end, func(along float64) float64 { return k.radius(along, 0) })
	k.band(&p, k.skin.body, tip+outlineWidth, end, inside)
	if k.plain {
		return p.done()
	}
	base := tip + taperLength
	if k.skin.marking == stripe {
		k.band(&p, k.skin.mark, base-0.7, end, func(along float64) float64 { return 0.1 * math.Sin(clamp01((along-base)/0.7+1)*math.Pi/2) })
	} else if base < 1 {
		k.marks(&p, end)
		k.band(&p, k.skin.body, tip+outlineWidth, min(base, end), inside) // marks slide under the tail
	}
	return p.done()
}

// swell is what a swallowed apple adds to the radius.
func (k piece) swell(along float64) float64 {
	if !k.bulge {
		return 0
	}
	return (bulgeRadius - bodyRadius) * math.Pow(math.Sin(clamp01(along)*math.Pi), 2)
}

// radius is half the body's width so far along, less an inset.
func (k piece) radius(along, inset float64) float64 {
	radius, fromTip := bodyRadius+k.swell(along), along-float64(k.tip)/tipStages
	radius = lerp(tipRadius, radius, math.Sin(clamp01(fromTip/taperLength)*math.Pi/2)) - inset
	const capLength = 0.16
	short := 1 - clamp01((fromTip-inset)/(capLength-inset))
	return radius * math.Sqrt(1-short*short)
}

// band fills a stretch of the way, as wide as radius says.
func (k piece) band(p *pen, fill color.RGBA, from, to float64, radius func(along float64) float64) {
	from = max(from, -overhang)
	if from >= to {
		return
	}
	const samples = 24
	corners := make([]vec, 2*(samples+1))
	for i := range samples + 1 {
		along := lerp(from, to, math.Pow(float64(i)/samples, 1.5)) // closer together at a tip
		lean := -k.turn() * k.swell(along)                         // the inside of a bend has no room to swell into
		corners[i], corners[len(corners)-1-i] = k.beside(along, lean+radius(along)), k.beside(along, lean-radius(along))
	}
	p.polygon(fill, corners...)
}

// marks draws those that lie before the end.
func (k piece) marks(p *pen, end float64) {
	switch k.skin.marking {
	case dots:
		for _, along := range []float64{0.25, 0.75} {
			if along < end {
				p.disc(k.skin.mark, k.beside(along, 0), 0.09)
			}
		}
	case bands:
		k.band(p, k.skin.mark, 0.36, min(end, 0.64), func(along float64) float64 { return k.radius(along, outlineWidth) })
	case diamonds:
		if end >= 0.5 {
			centre, angle := k.at(0.5)
			corner := func(x, y float64) vec { return centre.plus(vec{x, y}.turned(angle)) }
			p.polygon(k.skin.mark, corner(0.27, 0), corner(0, 0.18), corner(-0.27, 0), corner(0, -0.18))
		}
	}
}
