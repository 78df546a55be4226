package garden

import (
	"image"
	"image/color"
	"math"

	"snake/internal/view/scene"
)

// TwistIcon is the picture of the twist with that name, for a menu or for look.Score's Icons.
// It is dim if the twist is switched off.
func (a *Art) TwistIcon(name string, on bool) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		key := twistKey{name, twistIcons()[name].colour}
		if !on {
			key.colour = dimmed(c.Theme())
		}
		side := min(area.Dx(), area.Dy())
		c.Put(scene.Centred(area, side, side), styleOf(&a.twists, key))
	}
}

// twistIcon is a shape of one colour, which can be told from the others at 16 pixels.
type twistIcon struct {
	colour color.RGBA
	draw   func(*pen, color.RGBA)
}

// twistIcons is the table of icons, by the name of the twist.
func twistIcons() map[string]twistIcon {
	return map[string]twistIcon{
		"wrap":     {hex(0x8fd8ff), drawWrap},
		"peaceful": {hex(0xff9ab8), drawHeart},
		"mirror":   {hex(0xbfe6ff), drawMirrorImages},
		"flip":     {hex(0x6fd6f5), drawTwoArrows},
		"warp":     {hex(0xcfa8ff), drawSpiral},
		"keys":     {gold(), drawKeyIcon},
		"poison":   {hex(0xc690f7), drawToadstoolIcon},
		"rubble":   {hex(0xbcc6cf), drawPile},
		"moult":    {hex(0xe3dbb0), drawBrokenWave},
		"drift":    {hex(0xff8f8f), drawRollingFruit},
		"haste":    {hex(0xffe35a), drawLightning},
	}
}

type twistKey struct {
	name   string
	colour color.RGBA
}

func (k twistKey) drawing() *scene.Drawing {
	p := &pen{span: 1}
	if icon, known := twistIcons()[k.name]; known {
		p.outlined(ink(), itemOutline, func() { icon.draw(p, k.colour) })
	}
	return p.done()
}

// drawWrap is an arrow that passes through a gap in a wall.
func drawWrap(p *pen, colour color.RGBA) {
	p.line(colour, vec{-0.08, -0.39}, vec{-0.08, -0.23}, 0.13)
	p.line(colour, vec{-0.08, 0.23}, vec{-0.08, 0.39}, 0.13)
	p.line(colour, vec{-0.39, 0}, vec{0.2, 0}, 0.13)
	p.arrowhead(colour, vec{0.45, 0}, vec{-0.3, 0})
}

func drawHeart(p *pen, colour color.RGBA) {
	p.disc(colour, vec{-0.19, -0.13}, 0.24)
	p.disc(colour, vec{0.19, -0.13}, 0.24)
	p.polygon(colour, vec{-0.365, 0.035}, vec{0, -0.15}, vec{0.365, 0.035}, vec{0, 0.41})
}

func drawMirrorImages(p *pen, colour color.RGBA) {
	p.line(colour, vec{0, -0.41}, vec{0, 0.41}, 0.07)
	for _, side := range []float64{-1, 1} {
		p.polygon(colour, vec{0.13 * side, 0}, vec{0.44 * side, -0.28}, vec{0.44 * side, 0.28})
	}
}

func drawTwoArrows(p *pen, colour color.RGBA) {
	for _, way := range []float64{-1, 1} {
		p.line(colour, vec{-0.34 * way, -0.21 * way}, vec{0.2 * way, -0.21 * way}, 0.13)
		p.arrowhead(colour, vec{0.44 * way, -0.21 * way}, vec{-0.28 * way, 0})
	}
}

func drawSpiral(p *pen, colour color.RGBA) {
	var points []vec
	for i := range 32 {
		points = append(points, vec{0.013 * float64(i), 0}.turned(0.36*float64(i)).plus(vec{0.04, 0.03}))
	}
	p.curve(colour, points, 0.11)
}

func drawKeyIcon(p *pen, colour color.RGBA) {
	p.curve(colour, arc(vec{-0.2, -0.2}, 0.17, 0, math.Pi), 0.13)
	p.curve(colour, arc(vec{-0.2, -0.2}, 0.17, math.Pi, math.Pi), 0.13)
	p.line(colour, vec{-0.05, -0.05}, vec{0.37, 0.37}, 0.13)
	p.line(colour, vec{0.32, 0.32}, vec{0.23, 0.4}, 0.11)
	p.line(colour, vec{0.16, 0.16}, vec{0.04, 0.28}, 0.11)
}

func drawToadstoolIcon(p *pen, colour color.RGBA) {
	p.box(colour, vec{-0.14, 0.14}, vec{0.14, 0.43}, 0.08)
	p.polygon(colour, arc(vec{0, 0.07}, 0.45, math.Pi, math.Pi)...)
	for _, spot := range []vec{{-0.23, -0.06}, {0, -0.21}, {0.23, -0.06}} {
		p.disc(ink(), spot, 0.07)
	}
}

func drawPile(p *pen, colour color.RGBA) {
	for _, corner := range []vec{{-0.45, 0.05}, {0.04, 0.05}, {-0.2, -0.38}} {
		p.box(colour, corner, corner.plus(vec{0.41, 0.35}), 0.12)
	}
}

// drawBrokenWave is a snake that leaves pieces of itself behind.
func drawBrokenWave(p *pen, colour color.RGBA) {
	p.curve(colour, arc(vec{0.16, 0.03}, 0.19, -math.Pi, math.Pi), 0.17)
	p.disc(colour, vec{0.32, 0.12}, 0.135)
	p.disc(colour, vec{-0.1, 0.24}, 0.08)
	p.disc(colour, vec{-0.31, 0.2}, 0.07)
	p.disc(colour, vec{-0.39, 0}, 0.06)
}

func drawRollingFruit(p *pen, colour color.RGBA) {
	p.disc(colour, vec{0.17, 0.05}, 0.28)
	p.ellipse(colour, vec{0.26, -0.33}, vec{0.12, 0.055}, -0.5)
	p.line(colour, vec{-0.33, -0.14}, vec{-0.2, -0.14}, 0.09)
	p.line(colour, vec{-0.41, 0.05}, vec{-0.24, 0.05}, 0.09)
	p.line(colour, vec{-0.33, 0.24}, vec{-0.2, 0.24}, 0.09)
}

func drawLightning(p *pen, colour color.RGBA) {
	p.polygon(colour,
		vec{0.16, -0.45}, vec{0.07, -0.1}, vec{0.33, -0.1}, vec{-0.16, 0.45}, vec{-0.07, 0.1}, vec{-0.33, 0.1})
}
