package garden

import (
	"image/color"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// These are the measures of a body, in cells.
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
	return vecOf(b.in).cross(vecOf(b.out))
}

// spriteTurn lays a piece along the bend. A piece enters its cell heading east, and a bent one turns clockwise.
func (b bend) spriteTurn() scene.Turn {
	return scene.Turn{Mirrored: b.turn() < 0, Quarters: uint8(b.in+4-world.East) % 4}
}

// at is the place and angle so far along, from 0 at one edge to 1 at the other.
// Beyond those it goes straight on.
func (b bend) at(along float64) (place vec, angle float64) {
	in := vecOf(b.in)
	out := vecOf(b.out)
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

const (
	// tipStages is how many places in a cell the tail's tip can have, in a bend.
	tipStages = 12
	// noTip is the stage at which the tail's taper has not reached the cell yet.
	noTip = int8(-taperLength * tipStages)
	// bulgeStages is how many sizes a swallowed apple has.
	bulgeStages = 3
)

// bulgeStage shrinks a swallowed apple just before the tail's taper reaches it.
// So no piece needs both a bulge and a tip.
func bulgeStage(tip float64) int8 {
	const cellsEach = 0.15
	return int8(min(bulgeStages, max(0, math.Ceil((-taperLength-tip)/cellsEach))))
}

// piece is one cell of a body.
type piece struct {
	skin  skin
	bent  bool
	bulge int8 // from 0 for none to bulgeStages
	tip   int8 // the stage at which the tail ends, or noTip
}

// allPieces is the closed set that a body is made from. The commonest pieces come first.
func allPieces(s skin) []piece {
	straight := piece{skin: s, tip: noTip}
	bent := straight
	bent.bent = true
	tail := straight.straightTail()
	all := []piece{straight, bent, tail[0], tail[1]}
	for stage := noTip + 1; stage <= tipStages; stage++ {
		k := bent
		k.tip = stage
		all = append(all, k)
	}
	for stage := range int8(bulgeStages) {
		straight.bulge = stage + 1
		bent.bulge = stage + 1
		all = append(all, straight, bent)
	}
	return all
}

// straightTail is the piece that starts with the tip, and the piece that follows it.
func (k piece) straightTail() [2]piece {
	tail := [2]piece{k, k}
	tail[0].tip = 0
	tail[1].tip = -tipStages
	return tail
}

func (k piece) way() bend {
	if k.bent {
		return bend{world.East, world.South}
	}
	return bend{world.East, world.East}
}

// overhang takes a piece past its cell's edges, so that they cut it cleanly.
const overhang = 0.1

func (k piece) drawing() *scene.Drawing {
	const end = 1 + overhang
	p := pen{span: 1}
	tip := float64(k.tip) / tipStages
	k.band(&p, k.skin.outline, tip, end, func(along float64) float64 { return k.radius(along, 0) })
	k.band(&p, k.skin.body, tip+outlineWidth, end, k.innerRadius)
	base := tip + taperLength
	if k.skin.marking == stripe || k.skin.marking == segments {
		const point = 0.7 // the length over which the stripe narrows to nothing
		width := func(along float64) float64 { return 0.1 * math.Sin(clamp01((along-base)/point+1)*math.Pi/2) }
		k.band(&p, k.skin.mark, base-point, end, width)
	} else if base < 1 {
		k.marks(&p)
		k.band(&p, k.skin.body, tip+outlineWidth, base, k.innerRadius) // the marks slide under the tail
	}
	if k.skin.marking == segments {
		k.joints(&p, tip)
	}
	return p.done()
}

// joints draws a line across the body at each edge of the cell. The tail
// carries its own line along, which lies on an edge when the snake is at rest.
func (k piece) joints(p *pen, tip float64) {
	const halfWidth = 0.035
	joint := func(along float64) {
		k.band(p, k.skin.detail(), along-halfWidth, along+halfWidth, k.innerRadius)
	}
	if tailsOwn := tip + 1 - restingTip; tailsOwn < 1+overhang {
		joint(tailsOwn)
	}
	for _, edge := range []float64{0, 1} {
		if edge >= tip+taperLength {
			joint(edge)
		}
	}
}

// swell is what a swallowed apple adds to the radius.
func (k piece) swell(along float64) float64 {
	if k.bulge == 0 {
		return 0
	}
	height := upAndDown(clamp01(along))
	return (bulgeRadius - bodyRadius) * height * height * float64(k.bulge) / bulgeStages
}

// radius is half the body's width so far along, less an inset.
func (k piece) radius(along, inset float64) float64 {
	const capLength = 0.16
	fromTip := along - float64(k.tip)/tipStages
	taper := math.Sin(clamp01(fromTip/taperLength) * math.Pi / 2)
	radius := lerp(tipRadius, bodyRadius+k.swell(along), taper) - inset
	intoCap := 1 - clamp01((fromTip-inset)/(capLength-inset))
	return radius * math.Sqrt(1-intoCap*intoCap)
}

func (k piece) innerRadius(along float64) float64 { return k.radius(along, outlineWidth) }

// band fills a stretch of the way, as wide as radius says.
func (k piece) band(p *pen, fill color.RGBA, from, to float64, radius func(along float64) float64) {
	const samples = 24
	from = max(from, -overhang)
	if from >= to {
		return
	}
	way := k.way()
	corners := make([]vec, 2*(samples+1))
	for i := range samples + 1 {
		along := lerp(from, to, math.Pow(float64(i)/samples, 1.5)) // samples are closer together at a tip
		lean := -way.turn() * k.swell(along)                       // the inside of a bend has no room to swell into
		corners[i] = way.beside(along, lean+radius(along))
		corners[len(corners)-1-i] = way.beside(along, lean-radius(along))
	}
	p.polygon(fill, corners...)
}

// marks draws any marking but the stripe.
func (k piece) marks(p *pen) {
	switch k.skin.marking {
	case dots:
		p.disc(k.skin.mark, k.way().beside(0.25, 0), 0.1)
		p.disc(k.skin.mark, k.way().beside(0.75, 0), 0.1)
	case bands:
		k.band(p, k.skin.mark, 0.36, 0.64, k.innerRadius)
	case diamonds:
		centre, angle := k.way().at(0.5)
		corner := func(x, y float64) vec { return centre.plus(vec{x, y}.turned(angle)) }
		p.polygon(k.skin.mark, corner(0.27, 0), corner(0, 0.18), corner(-0.27, 0), corner(0, -0.18))
	}
}
