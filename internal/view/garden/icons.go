package garden

import (
	"image"
	"image/color"
	"math"

	"snake/internal/view/scene"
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
	PlusIcon
	LockIcon
	FaultIcon
	BronzeIcon
	SilverIcon
	GoldIcon
)

// sign is an icon in a colour, where it has none of its own.
type sign struct {
	icon Icon
	ink  color.RGBA
}

// Icon is a picture of one, in the ink of text, or of a button that does nothing.
func (a *Art) Icon(icon Icon, enabled bool) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		s := sign{icon, c.Theme().Text}
		if !enabled {
			s.ink = paletteOf(c.Theme().Name).foot
		}
		c.Add(scene.Shape{Rect: area, Style: scene.Style{Drawing: draw(&a.signs, s)}})
	}
}

func (s sign) drawing() *scene.Drawing {
	colours, p := paletteOf(""), pen{span: 1}
	switch s.icon {
	case WallIcon:
		return wall{stone: colours.stone, foot: colours.foot}.drawing()
	case PortalIcon:
		return ring{colours.portal, colours.backdrop}.drawing()
	case StartIcon:
		return face{skin: rivalSkin(0), eyes: staring}.drawing()
	case EraserIcon:
		p.angle = -math.Pi / 4
		p.box(s.ink, vec{-0.45, -0.2}, vec{0.45, 0.2}, 0.08)
		p.box(hex(0xff8ad8), vec{-0.45, -0.2}, vec{-0.05, 0.2}, 0.08)
	case NoMirrorIcon, LeftRightIcon, TopBottomIcon, FourWaysIcon:
		s.drawMirror(&p)
	case UndoIcon:
		s.drawReturn(&p, 1)
	case RedoIcon:
		s.drawReturn(&p, -1)
	case PlayIcon:
		p.polygon(s.ink, vec{-0.3, -0.4}, vec{0.42, 0}, vec{-0.3, 0.4})
	case MenuIcon:
		for _, y := range []float64{-0.28, 0, 0.28} {
			p.line(s.ink, vec{-0.36, y}, vec{0.36, y}, 0.12)
		}
	case PencilIcon:
		p.angle = -math.Pi / 4
		p.polygon(s.ink, vec{-0.62, 0}, vec{-0.32, -0.15}, vec{-0.32, 0.15})
		p.box(s.ink, vec{-0.26, -0.15}, vec{0.55, 0.15}, 0.04)
	case PlusIcon:
		p.line(s.ink, vec{-0.35, 0}, vec{0.35, 0}, 0.14)
		p.line(s.ink, vec{0, -0.35}, vec{0, 0.35}, 0.14)
	case LockIcon:
		p.curve(s.ink, arc(vec{0, -0.14}, 0.22, math.Pi, math.Pi), 0.11)
		p.box(s.ink, vec{-0.36, -0.12}, vec{0.36, 0.45}, 0.1)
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
	}
	return p.done()
}

// drawMirror is one mark, and its images.
func (s sign) drawMirror(p *pen) {
	across, down := s.icon == LeftRightIcon || s.icon == FourWaysIcon, s.icon == TopBottomIcon || s.icon == FourWaysIcon
	for _, corner := range cornerSigns() {
		x, y, fill := float64(corner.X), float64(corner.Y), paletteOf("").foot
		if (x < 0 || across) && (y < 0 || down) {
			fill = s.ink
		}
		p.polygon(fill, vec{0.06 * x, 0.06 * y}, vec{0.5 * x, 0.06 * y}, vec{0.06 * x, 0.5 * y})
	}
}

// drawReturn is an arrow that turns back, to the left if side is 1.
func (s sign) drawReturn(p *pen, side float64) {
	way := append([]vec{{-0.15, -0.17}}, arc(vec{0.1, 0.09}, 0.26, -math.Pi/2, math.Pi)...)
	way = append(way, vec{-0.15, 0.35})
	for i := range way {
		way[i].x *= side
	}
	p.curve(s.ink, way, 0.12)
	p.polygon(s.ink, vec{-0.46 * side, -0.17}, vec{-0.14 * side, -0.43}, vec{-0.14 * side, 0.09})
}

// drawMedal has more stars for a better one, so that they differ without colour.
func drawMedal(p *pen, metal, shade color.RGBA, stars int) {
	p.disc(shade, vec{}, 0.49)
	p.disc(metal, vec{}, 0.42)
	for i := range stars {
		at, size := vec{0, -0.19}.turned(2*math.Pi*float64(i)/float64(stars)+math.Pi/2*float64(stars%2-1)), 0.18
		if stars == 1 {
			at, size = vec{}, 0.26
		}
		p.star(shade, at, 5, size, size*0.45)
	}
}

// speck marks a cell where fruit can fall.
type speck color.RGBA

func (s speck) drawing() *scene.Drawing {
	p := pen{span: 1}
	p.disc(color.RGBA(s), vec{}, 0.07)
	return p.done()
}

// cursor is four corners round a cell, which join up while it draws.
type cursor struct {
	ink     color.RGBA
	pressed bool
}

func (c cursor) drawing() *scene.Drawing {
	p, reach := pen{span: 1}, 0.22
	if c.pressed {
		reach = 0
	}
	for quarter := range 4 {
		p.angle = float64(quarter) * math.Pi / 2
		p.curve(c.ink, []vec{{reach, 0.44}, {0.44, 0.44}, {0.44, reach}}, 0.11)
	}
	return p.done()
}
