package garden

import (
	"image/color"
	"math"

	"snake/internal/view/scene"
)

// A head's measures, in cells, as it faces east.
const (
	headSpan   = 1.16 // of its drawing
	headAngles = 48
	eyeRadius  = 0.185
	pupilSpan  = 0.2
	tongueSpan = 0.5
)

func eyePlaces() [2]vec { return [2]vec{{-0.02, -0.215}, {-0.02, 0.215}} }

// expression is what the eyes do.
type expression uint8

const (
	looking expression = iota // the pupils are drawn apart, to follow the fruit
	staring                   // they are not, as the head is small or only a picture
	blinking
	dazed
)

// face is a head, or with outlineOnly what goes under it and its neck.
type face struct {
	skin        skin
	angle       int8 // in headAngles
	mouth       int8 // from 0 for shut to 2
	eyes        expression
	outlineOnly bool
}

func angleStage(angle float64) int8 {
	return int8((round(angle/(2*math.Pi)*headAngles)%headAngles + headAngles) % headAngles)
}

func stageAngle(stage int8) float64 { return float64(stage) * 2 * math.Pi / headAngles }

func (f face) drawing() *scene.Drawing {
	p := pen{span: headSpan, angle: stageAngle(f.angle)}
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
		gape := float64(f.mouth) / 2
		lips := arc(vec{0.02, 0}, 0.47, -0.62*gape, 1.24*gape)
		p.polygon(hex(0x5a1420), append(lips, vec{0.3, 0.16 * gape}, vec{0.4 - 0.19*gape, 0}, vec{0.3, -0.16 * gape})...)
	} else {
		p.disc(f.skin.outline, vec{0.35, -0.085}, 0.028)
		p.disc(f.skin.outline, vec{0.35, 0.085}, 0.028)
	}
	rim := f.skin.outline
	if rim == white() {
		rim = ink()
	}
	for _, eye := range eyePlaces() {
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

// tongue points at an angle, in headAngles.
type tongue int8

func (t tongue) drawing() *scene.Drawing {
	p, red := pen{span: tongueSpan, angle: stageAngle(int8(t))}, hex(0xff6474)
	fork := vec{0.08, 0}
	p.line(red, vec{-0.2, 0}, fork, 0.06)
	p.line(red, fork, vec{0.19, -0.085}, 0.05)
	p.line(red, fork, vec{0.19, 0.085}, 0.05)
	return p.done()
}

// dot is a disc of a colour: a pupil or a crumb.
type dot color.RGBA

func (d dot) drawing() *scene.Drawing {
	p := pen{span: 1}
	p.disc(color.RGBA(d), vec{}, 0.47)
	return p.done()
}
