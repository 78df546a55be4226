package garden

import (
	"image/color"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// prop is an item's picture. Each kind has an outline of its own, not only a colour.
type prop struct {
	kind         world.ItemKind
	variant      int // the pair that it belongs to, or how far it has crumbled
	apple, shine color.RGBA
	stone, foot  color.RGBA
}

func (p *palette) prop(item world.Item) prop {
	k := prop{kind: item.Kind, apple: p.apple, shine: p.shine, stone: p.stone, foot: p.foot}
	const crumblesAt = 4 // steps left
	switch {
	case item.Kind == world.WarpFruit, item.Kind == world.Key, item.Kind == world.LockedApple:
		k.variant = item.Number
	case item.Kind == world.ShedSkin && item.Number > 0 && item.Number <= crumblesAt:
		k.variant = 1
	}
	return k
}

func pairColour(pair int) color.RGBA {
	colours := [...]uint32{0xffc933, 0x5fd4f5, 0xff8ad8, 0xf2f2f2, 0xff8a3c}
	return hex(colours[pair%len(colours)])
}

func (k prop) drawing() *scene.Drawing {
	p := pen{span: 1}
	switch k.kind {
	case world.Apple:
		k.drawApple(&p)
	case world.BonusFruit:
		p.star(hex(0xc98a12), vec{0, 0.04}, 5, 0.53, 0.33)
		p.star(gold(), vec{0, 0.04}, 5, 0.45, 0.28)
	case world.WarpFruit:
		k.drawBerry(&p)
	case world.BadFruit:
		drawToadstool(&p)
	case world.Key:
		k.drawKey(&p)
	case world.LockedApple:
		k.drawLock(&p)
	case world.Stone:
		p.box(k.foot, vec{-0.45, -0.45}, vec{0.45, 0.45}, 0.26)
		p.box(k.stone, vec{-0.45, -0.45}, vec{0.45, 0.32}, 0.26)
	case world.ShedSkin:
		k.drawShedSkin(&p)
	}
	return p.done()
}

func (k prop) drawApple(p *pen) {
	p.line(hex(0x9a6a3a), vec{0, -0.36}, vec{0, -0.2}, 0.065)
	p.disc(k.apple, vec{-0.095, 0.08}, 0.315)
	p.disc(k.apple, vec{0.095, 0.08}, 0.315)
	p.ellipse(leaf(), vec{0.17, -0.34}, vec{0.155, 0.078}, -0.44)
	p.ellipse(k.shine, vec{-0.2, -0.03}, vec{0.06, 0.1}, 0.44)
}

// drawBerry has a whirl in it, like a portal.
func (k prop) drawBerry(p *pen) {
	p.disc(pairColour(k.variant), vec{0, 0.06}, 0.39)
	p.ellipse(leaf(), vec{0.12, -0.36}, vec{0.15, 0.07}, -0.44)
	at := func(i int) vec { return vec{0.012 * float64(i), 0}.turned(0.5 * float64(i)).plus(vec{0, 0.06}) }
	for i := range 22 {
		p.line(ink(), at(i), at(i+1), 0.06)
	}
}

func drawToadstool(p *pen) {
	p.box(hex(0xe9e2cf), vec{-0.15, -0.05}, vec{0.15, 0.42}, 0.09)
	p.polygon(hex(0x9b4fe0), append(arc(vec{0, 0.07}, 0.45, math.Pi, math.Pi/2), arc(vec{0, 0.07}, 0.45, 1.5*math.Pi, math.Pi/2)...)...)
	for _, spot := range []vec{{-0.25, -0.07}, {0, -0.22}, {0.24, -0.08}} {
		p.disc(hex(0xd8ff5a), spot, 0.075)
	}
}

func (k prop) drawKey(p *pen) {
	metal := pairColour(k.variant)
	p.angle = -math.Pi / 4
	p.line(metal, vec{-0.1, 0}, vec{0.44, 0}, 0.13)
	p.line(metal, vec{0.38, 0}, vec{0.38, 0.17}, 0.11)
	p.line(metal, vec{0.2, 0}, vec{0.2, 0.14}, 0.11)
	p.disc(metal, vec{-0.26, 0}, 0.23)
	p.disc(ink(), vec{-0.28, 0}, 0.09)
}

// drawLock is an apple with a shackle and a keyhole.
func (k prop) drawLock(p *pen) {
	metal := pairColour(k.variant)
	p.curve(metal, arc(vec{0, -0.2}, 0.2, math.Pi, math.Pi), 0.1)
	p.box(metal, vec{-0.42, -0.2}, vec{0.42, 0.45}, 0.14)
	p.box(k.apple, vec{-0.33, -0.11}, vec{0.33, 0.36}, 0.08)
	p.disc(ink(), vec{0, 0.07}, 0.09)
	p.line(ink(), vec{0, 0.1}, vec{0, 0.25}, 0.08)
}

// drawShedSkin is a husk of scales, which fall apart just before it goes.
func (k prop) drawShedSkin(p *pen) {
	husk, scale := hex(0x8c8664), hex(0xd5cda2)
	if k.variant == 0 {
		p.box(husk, vec{-0.44, -0.44}, vec{0.44, 0.44}, 0.22)
	}
	for _, at := range []vec{{-0.2, -0.2}, {0.2, -0.2}, {0, 0}, {-0.2, 0.2}, {0.2, 0.2}} {
		p.star(scale, at, 2, 0.17, 0.17)
	}
}

// ring is a portal, or the hole that a snake warps through.
type ring struct{ edge, inside color.RGBA }

func (r ring) drawing() *scene.Drawing {
	p := pen{span: 1}
	mix := func(a, b uint8) uint8 { return uint8((int(a) + 2*int(b)) / 3) }
	faint := color.RGBA{mix(r.edge.R, r.inside.R), mix(r.edge.G, r.inside.G), mix(r.edge.B, r.inside.B), 255}
	p.disc(r.edge, vec{}, 0.495)
	p.disc(r.inside, vec{}, 0.405)
	p.disc(faint, vec{}, 0.33)
	p.disc(r.inside, vec{}, 0.275)
	return p.done()
}

// trophy is for a win.
type trophy struct{}

func (trophy) drawing() *scene.Drawing {
	p, shade := pen{span: 1}, hex(0xc98a12)
	for _, side := range []float64{-1, 1} {
		p.curve(shade, arc(vec{0.27 * side, -0.2}, 0.14, -math.Pi/2, math.Pi*side), 0.06)
	}
	p.box(shade, vec{-0.055, 0}, vec{0.055, 0.34}, 0.01)
	p.box(gold(), vec{-0.22, 0.3}, vec{0.22, 0.43}, 0.05)
	p.polygon(gold(), append(arc(vec{0, -0.15}, 0.29, 0, math.Pi), vec{-0.29, -0.43}, vec{0.29, -0.43})...)
	p.star(hex(0xfff6d6), vec{0, -0.16}, 5, 0.17, 0.075)
	return p.done()
}
