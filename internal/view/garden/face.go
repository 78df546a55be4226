package garden

import (
	"image/color"
	"math"

	"snake/internal/view/scene"
)

// These are the measures of a head that faces east, in cells.
const (
	headSpan   = 1.12 // of its drawing
	eyeRadius  = 0.185
	pupilSpan  = 0.2
	tongueSpan = 0.5
)

const (
	// headAngles is how many ways a head can face.
	headAngles = 48
	// tilts is how many of them are drawn, from east to south-east. The others are these, turned and mirrored.
	tilts = headAngles/8 + 1
	// wideOpen is the last stage of a mouth. At stage 0 it is shut.
	wideOpen = 2
)

func eyePlaces() [2]vec { return [2]vec{{-0.02, -0.215}, {-0.02, 0.215}} }

// expression is what the eyes do.
type expression uint8

const (
	looking expression = iota // the pupils are separate sprites, which follow the fruit
	staring                   // the pupils are part of the face, since the head is small or only a picture
	blinking
	dazed
	startled // after a narrow escape
)

// face is a head. With outlineOnly, it is the outline that goes under the head and its neck.
type face struct {
	skin        skin
	tilt        int8
	mouth       int8
	eyes        expression
	outlineOnly bool
}

// allFaces is the closed set that a living head is made from.
func allFaces(s skin, openEyes expression) (all []face) {
	for _, f := range []face{
		{outlineOnly: true},
		{eyes: openEyes},
		{eyes: openEyes, mouth: 1},
		{eyes: openEyes, mouth: wideOpen},
		{eyes: blinking},
	} {
		f.skin = s
		for f.tilt = range int8(tilts) {
			all = append(all, f)
		}
	}
	return all
}

// facing is one of the headAngles, clockwise from east.
type facing int

func facingOf(angle float64) facing {
	return facing((round(angle/(2*math.Pi)*headAngles)%headAngles + headAngles) % headAngles)
}

func (f facing) angle() float64 { return float64(f) * 2 * math.Pi / headAngles }

// split gives the tilt to draw, and the turn that makes it face this way.
func (f facing) split() (tilt int8, turn scene.Turn) {
	const quarter = headAngles / 4
	quarters := (f + quarter/2) / quarter
	rest := int8(f - quarters*quarter)
	return max(rest, -rest), scene.Turn{Mirrored: rest < 0, Quarters: uint8(quarters % 4)}
}

func (f face) drawing() *scene.Drawing {
	p := pen{span: headSpan, angle: facing(f.tilt).angle()}
	if f.outlineOnly {
		skull(&p, f.skin.outline, 0)
	} else {
		f.features(&p)
	}
	return p.done()
}

// skull is wide at the cheeks and a little narrower at the snout.
func skull(p *pen, fill color.RGBA, inset float64) {
	p.loop(fill, func(angle float64) vec {
		sin, cos := math.Sincos(angle)
		squareness := 1 + 0.045*math.Pow(math.Sin(2*angle), 2)
		return vec{(0.52 - inset) * cos, (0.48 - inset) * sin * (1 - 0.07*cos)}.times(squareness)
	})
}

func (f face) features(p *pen) {
	skull(p, f.skin.body, outlineWidth)
	if f.mouth > 0 {
		gape := float64(f.mouth) / wideOpen
		lips := arc(vec{0.02, 0}, 0.47, -0.62*gape, 1.24*gape)
		throat := []vec{{0.3, 0.16 * gape}, {0.4 - 0.19*gape, 0}, {0.3, -0.16 * gape}}
		p.polygon(hex(0x5a1420), append(lips, throat...)...)
	} else {
		p.disc(f.skin.outline, vec{0.35, -0.085}, 0.028)
		p.disc(f.skin.outline, vec{0.35, 0.085}, 0.028)
	}
	rim := f.skin.detail()
	for _, eye := range eyePlaces() {
		if f.eyes == startled {
			drawStartledEye(p, rim, eye.times(1.2))
			continue
		}
		p.disc(rim, eye, eyeRadius+0.022)
		f.eye(p, eye)
	}
}

func (f face) eye(p *pen, at vec) {
	if f.eyes == blinking {
		p.disc(f.skin.body, at, eyeRadius-0.018)
		p.line(ink(), at.plus(vec{0.03, -0.12}), at.plus(vec{0.03, 0.12}), 0.05)
		return
	}
	p.disc(white(), at, eyeRadius-0.018)
	switch f.eyes {
	case staring:
		p.disc(ink(), at.plus(vec{0.06, 0}), pupilSpan*0.45)
	case dazed:
		p.line(ink(), at.plus(vec{-0.075, -0.075}), at.plus(vec{0.075, 0.075}), 0.055)
		p.line(ink(), at.plus(vec{-0.075, 0.075}), at.plus(vec{0.075, -0.075}), 0.055)
	}
}

// drawStartledEye is wide open, with a tiny pupil.
func drawStartledEye(p *pen, rim color.RGBA, at vec) {
	p.disc(rim, at, 0.275)
	p.disc(white(), at, 0.235)
	p.disc(ink(), at, 0.06)
}

// tongue is a tongue at a tilt.
type tongue int8

func (t tongue) drawing() *scene.Drawing {
	p := pen{span: tongueSpan, angle: facing(t).angle()}
	red := hex(0xf4465c)
	fork := vec{0.08, 0}
	p.line(red, vec{-0.2, 0}, fork, 0.06)
	p.line(red, fork, vec{0.19, -0.085}, 0.05)
	p.line(red, fork, vec{0.19, 0.085}, 0.05)
	return p.done()
}

// dot is a disc, such as a pupil or a crumb.
type dot struct {
	fill   color.RGBA
	radius float64 // 0.5 would touch the edges
}

func pupil() dot { return dot{ink(), 0.47} }

func (d dot) drawing() *scene.Drawing {
	p := pen{span: 1}
	p.disc(d.fill, vec{}, d.radius)
	return p.done()
}
