package garden

import (
	"image"
	"image/color"
	"math"
	"slices"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// Icon is a small sign, for a button or a badge.
type Icon uint8

// The icons.
const (
	WallIcon Icon = iota
	EraserIcon
	PortalIcon
	StartIcon
	NoMirrorIcon
	LeftRightIcon
	TopBottomIcon
	FourWaysIcon
	UndoIcon
	RedoIcon
	PlayIcon
	MenuIcon
	PencilIcon
	BinIcon
	PlusIcon
	LockIcon
	FaultIcon
	BronzeIcon
	SilverIcon
	GoldIcon
	EmptyMedalIcon // a medal that is still to be won
	TickIcon
	ShieldIcon
	TrophyIcon
	emptyTrophyIcon // a round that is still to be won
	CrownIcon
	starIcon
	sweatIcon
	peepingIcon // the eyes of a snake that is down its burrow
)

// iconKey is an icon, and the colour of those parts that have none of their own.
type iconKey struct {
	icon Icon
	ink  color.RGBA
}

// Icon is a picture of an icon, in the colour of text. It is dim on a button that does nothing.
func (a *Art) Icon(icon Icon, enabled bool) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		key := iconKey{icon, c.Theme().Text}
		if !enabled {
			key.ink = dimmed(c.Theme())
		}
		c.Put(area, styleOf(&a.icons, key))
	}
}

// dimmed is the colour of an icon that is switched off.
func dimmed(colours *theme.Theme) color.RGBA { return mix(colours.Surface, colours.Quiet, 0.45) }

func (k iconKey) drawing() *scene.Drawing {
	night := paletteOf("", look.Night)
	p := pen{span: 1}
	switch k.icon {
	case WallIcon:
		return wall{colours: paletteOf("", look.Lawn).wall}.drawing()
	case PortalIcon:
		return portal{night.portal}.drawing()
	case StartIcon:
		return face{skin: night.solo, eyes: staring}.drawing()
	case TrophyIcon:
		drawTrophy(&p, gold(), hex(0xc98a12), hex(0xfff6d6))
	case emptyTrophyIcon:
		drawTrophy(&p, k.ink, k.ink, k.ink)
	case EraserIcon:
		p.angle = -math.Pi / 4
		p.box(k.ink, vec{-0.45, -0.2}, vec{0.45, 0.2}, 0.08)
		p.box(hex(0xff8ad8), vec{-0.45, -0.2}, vec{-0.05, 0.2}, 0.08)
	case NoMirrorIcon, LeftRightIcon, TopBottomIcon, FourWaysIcon:
		k.drawMirror(&p)
	case UndoIcon:
		k.drawReturn(&p, 1)
	case RedoIcon:
		k.drawReturn(&p, -1)
	case PlayIcon:
		p.polygon(k.ink, vec{-0.3, -0.4}, vec{0.42, 0}, vec{-0.3, 0.4})
	case MenuIcon:
		for _, y := range []float64{-0.28, 0, 0.28} {
			p.line(k.ink, vec{-0.36, y}, vec{0.36, y}, 0.12)
		}
	case PencilIcon:
		p.angle = -math.Pi / 4
		p.polygon(k.ink, vec{-0.62, 0}, vec{-0.32, -0.15}, vec{-0.32, 0.15})
		p.box(k.ink, vec{-0.26, -0.15}, vec{0.55, 0.15}, 0.04)
	case BinIcon:
		p.line(k.ink, vec{-0.38, -0.28}, vec{0.38, -0.28}, 0.11)
		p.box(k.ink, vec{-0.14, -0.46}, vec{0.14, -0.28}, 0.05)
		p.polygon(k.ink, vec{-0.31, -0.15}, vec{0.31, -0.15}, vec{0.25, 0.46}, vec{-0.25, 0.46})
	case PlusIcon:
		p.line(k.ink, vec{-0.35, 0}, vec{0.35, 0}, 0.14)
		p.line(k.ink, vec{0, -0.35}, vec{0, 0.35}, 0.14)
	case LockIcon:
		p.curve(k.ink, arc(vec{0, -0.14}, 0.22, math.Pi, math.Pi), 0.11)
		p.box(k.ink, vec{-0.36, -0.12}, vec{0.36, 0.45}, 0.1)
	case FaultIcon:
		p.disc(hex(0xff6e46), vec{}, 0.48)
		p.line(ink(), vec{0, -0.24}, vec{0, 0.05}, 0.14)
		p.disc(ink(), vec{0, 0.26}, 0.08)
	case BronzeIcon:
		drawMedal(&p, hex(0xcd8546), hex(0x7a4720), 1)
	case SilverIcon:
		drawMedal(&p, hex(0xdde4ea), hex(0x76838f), 2)
	case GoldIcon:
		drawMedal(&p, gold(), hex(0xa8700c), 3)
	case EmptyMedalIcon:
		drawEmptyMedal(&p, k.ink)
	case TickIcon:
		p.curve(k.ink, []vec{{-0.34, 0.04}, {-0.11, 0.28}, {0.35, -0.27}}, 0.16)
	case ShieldIcon:
		drawShield(&p)
	case CrownIcon:
		p.outlined(ink(), 0.07, func() { drawCrown(&p) })
	case starIcon:
		p.star(cream(), vec{0, 0.04}, 0.5, 0.22)
	case sweatIcon:
		p.outlined(ink(), 0.08, func() { drawDrop(&p) })
	case peepingIcon:
		drawPeepingEyes(&p)
	}
	return p.done()
}

// drawMirror lights one corner, and the corners that it is copied to.
func (k iconKey) drawMirror(p *pen) {
	across := k.icon == LeftRightIcon || k.icon == FourWaysIcon
	down := k.icon == TopBottomIcon || k.icon == FourWaysIcon
	for _, corner := range cornerSigns() {
		x := float64(corner.X)
		y := float64(corner.Y)
		fill := slate()
		if (x < 0 || across) && (y < 0 || down) {
			fill = k.ink
		}
		p.polygon(fill, vec{0.06 * x, 0.06 * y}, vec{0.5 * x, 0.06 * y}, vec{0.06 * x, 0.5 * y})
	}
}

// drawReturn is an arrow that turns back, to the left if side is 1.
func (k iconKey) drawReturn(p *pen, side float64) {
	way := append([]vec{{-0.15, -0.17}}, arc(vec{0.1, 0.09}, 0.26, -math.Pi/2, math.Pi)...)
	way = append(way, vec{-0.15, 0.35})
	for i := range way {
		way[i].x *= side
	}
	p.curve(k.ink, way, 0.12)
	p.polygon(k.ink, vec{-0.46 * side, -0.17}, vec{-0.14 * side, -0.43}, vec{-0.14 * side, 0.09})
}

// drawMedal gives a better medal more stars, so that medals differ without colour.
func drawMedal(p *pen, metal, shade color.RGBA, stars int) {
	p.disc(shade, vec{}, 0.49)
	p.disc(metal, vec{}, 0.42)
	for i := range stars {
		at := vec{0, -0.19}.turned(2*math.Pi*float64(i)/float64(stars) + math.Pi/2*float64(stars%2-1))
		size := 0.18
		if stars == 1 {
			at = vec{}
			size = 0.26
		}
		p.star(shade, at, size, size*0.45)
	}
}

// drawEmptyMedal is a broken ring, so that it is not taken for a silver medal.
func drawEmptyMedal(p *pen, colour color.RGBA) {
	const dashes = 8
	for dash := range dashes {
		from := 2 * math.Pi * (float64(dash) - 0.25) / dashes
		p.curve(colour, arc(vec{}, 0.44, from, math.Pi/dashes), 0.08)
	}
}

// drawShield has an outline of its own, since a snake wears it on any floor.
func drawShield(p *pen) {
	half := []vec{{0, -0.43}, {0.17, -0.35}, {0.36, -0.32}, {0.36, 0}, {0.31, 0.16}, {0.19, 0.31}, {0, 0.43}}
	whole := slices.Clone(half)
	for _, corner := range slices.Backward(half[1 : len(half)-1]) {
		whole = append(whole, vec{-corner.x, corner.y})
	}
	p.outlined(ink(), 0.06, func() { p.polygon(white(), whole...) })
	p.polygon(hex(0x5fd4f5), half...)
}

func drawCrown(p *pen) {
	p.polygon(gold(),
		vec{-0.34, 0.3}, vec{-0.42, -0.24}, vec{-0.19, -0.02}, vec{0, -0.38},
		vec{0.19, -0.02}, vec{0.42, -0.24}, vec{0.34, 0.3})
}

func drawDrop(p *pen) {
	p.polygon(hex(0xbfeaff), append(arc(vec{0, 0.14}, 0.27, -0.15*math.Pi, 1.3*math.Pi), vec{0, -0.4})...)
}

func drawPeepingEyes(p *pen) {
	for _, eye := range []vec{{-0.125, 0.04}, {0.125, 0.04}} {
		p.disc(white(), eye, 0.11)
		p.disc(ink(), eye, 0.06)
	}
}

// Trophy draws the emblem of a win.
func (a *Art) Trophy(c *scene.Canvas, area image.Rectangle) { a.Icon(TrophyIcon, true)(c, area) }

func drawTrophy(p *pen, metal, shade, star color.RGBA) {
	for _, side := range []float64{-1, 1} {
		p.curve(shade, arc(vec{0.27 * side, -0.2}, 0.14, -math.Pi/2, math.Pi*side), 0.06)
	}
	p.box(shade, vec{-0.055, 0}, vec{0.055, 0.34}, 0.01)
	p.box(metal, vec{-0.22, 0.3}, vec{0.22, 0.43}, 0.05)
	p.polygon(metal, append(arc(vec{0, -0.15}, 0.29, 0, math.Pi), vec{-0.29, -0.43}, vec{0.29, -0.43})...)
	p.star(star, vec{0, -0.16}, 0.17, 0.075)
}
