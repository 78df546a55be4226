package garden

import (
	"image/color"
	"math"

	"snake/internal/view/look"
)

// ground is the colours and motifs of one landscape.
type ground struct {
	backdrop, rim color.RGBA
	floor         [2]color.RGBA
	puzzleFloor   [2]color.RGBA // bolder, since the player counts its squares
	floorText     color.RGBA
	apple         color.RGBA // lighter on a dark floor, where red is dim to some eyes
	wall          wallColours
	wallMotif     motif
	floorMotif    motif // on a few cells, and faint
	floorMark     color.RGBA

	surface, outline, quiet, accent color.RGBA // for panels and text
}

// wallColours is the colours of a wall.
type wallColours struct {
	top, side, edge color.RGBA
	mark            color.RGBA // of its motif
}

// groundOf is the table of grounds.
func groundOf(name look.Ground) ground {
	switch name {
	case look.Lawn:
		return ground{
			backdrop: hex(0x1b4424), rim: hex(0x3b8a44),
			floor: [2]color.RGBA{hex(0xb4dc72), hex(0xa9d466)}, floorText: hex(0x17301a), apple: hex(0xe5384b),
			puzzleFloor: [2]color.RGBA{hex(0xbde37e), hex(0x98c556)},
			wall:        wallColours{top: hex(0x256b33), side: hex(0x1a5227), edge: hex(0x123c1b), mark: hex(0x469c4c)},
			wallMotif:   leaves, floorMotif: tuft, floorMark: hex(0x92c252),
			surface: hex(0x14341c), outline: hex(0x3b8a44), quiet: hex(0xb9d6b4), accent: hex(0xb8ee6e),
		}
	case look.Dunes:
		return ground{
			backdrop: hex(0x5e391b), rim: hex(0xa9622f),
			floor: [2]color.RGBA{hex(0xf0d79a), hex(0xe9cd8a)}, floorText: hex(0x46260e), apple: hex(0xe5384b),
			puzzleFloor: [2]color.RGBA{hex(0xf4dea6), hex(0xdcbb74)},
			wall:        wallColours{top: hex(0xc8743f), side: hex(0x96502a), edge: hex(0x69351a), mark: hex(0xe39a62)},
			wallMotif:   strata, floorMotif: ripples, floorMark: hex(0xd9b872),
			surface: hex(0x422712), outline: hex(0xa9622f), quiet: hex(0xe5cba6), accent: hex(0xffd166),
		}
	case look.Frost:
		return ground{
			backdrop: hex(0x27465f), rim: hex(0x5f97c4),
			floor: [2]color.RGBA{hex(0xe4f1f8), hex(0xd7e8f3)}, floorText: hex(0x173049), apple: hex(0xe5384b),
			puzzleFloor: [2]color.RGBA{hex(0xeaf5fb), hex(0xbcd6e8)},
			wall:        wallColours{top: hex(0x82b9e0), side: hex(0x5189b8), edge: hex(0x2b5c88), mark: hex(0xd3ebfa)},
			wallMotif:   glints, floorMotif: snowflake, floorMark: hex(0xbfd8ea),
			surface: hex(0x1a3246), outline: hex(0x5189b8), quiet: hex(0xbcd3e4), accent: hex(0x9fe3ff),
		}
	case look.Cave:
		return ground{
			backdrop: hex(0x171020), rim: hex(0x4d3b5c),
			floor: [2]color.RGBA{hex(0x2e2439), hex(0x281f32)}, floorText: gold(), apple: hex(0xff626c),
			puzzleFloor: [2]color.RGBA{hex(0x33283f), hex(0x1a1322)},
			wall:        wallColours{top: hex(0x85739a), side: hex(0x554666), edge: hex(0x171020), mark: hex(0xb6f0ee)},
			wallMotif:   crystals, floorMotif: pebbles, floorMark: hex(0x3c304a),
			surface: hex(0x231a2e), outline: hex(0x4d3b5c), quiet: hex(0xb5a6c4), accent: hex(0xd3a8ff),
		}
	}
	return ground{
		backdrop: hex(0x0e1a14), rim: hex(0x3d5648),
		floor: [2]color.RGBA{hex(0x1c3126), hex(0x213a2c)}, floorText: gold(), apple: hex(0xff626c),
		puzzleFloor: [2]color.RGBA{hex(0x14241c), hex(0x213a2c)},
		wall:        wallColours{top: hex(0x7b8c9b), side: hex(0x4b5a68), edge: hex(0x0e1a14)},
		surface:     hex(0x14251c), outline: hex(0x3d5648), quiet: hex(0xa0b2a7), accent: hex(0x7edb5f),
	}
}

// motif is a small pattern within a cell. It is a number, so that it can be part of a key.
type motif uint8

const (
	noMotif motif = iota
	leaves
	strata
	glints
	crystals
	tuft
	ripples
	snowflake
	pebbles
)

// draw draws one of the motif's two variants. A wall's motif keeps to the part of the cell that is always its top.
func (m motif) draw(p *pen, colour color.RGBA, variant int) {
	flip := float64(1 - 2*variant)
	at := func(x, y float64) vec { return vec{x * flip, y} }
	switch m {
	case leaves:
		p.ellipse(colour, at(-0.17, -0.2), vec{0.125, 0.065}, -0.6*flip)
		p.ellipse(colour, at(0.19, -0.1), vec{0.105, 0.055}, 0.7*flip)
		p.ellipse(colour, at(-0.06, 0.11), vec{0.105, 0.055}, 0.2*flip)
	case strata:
		p.line(colour, at(-0.28, -0.22), at(0.04, -0.22), 0.06)
		p.line(colour, at(-0.04, -0.05), at(0.28, -0.05), 0.06)
		p.line(colour, at(-0.22, 0.12), at(-0.06, 0.12), 0.06)
	case glints:
		left := -0.24 + 0.12*float64(variant)
		p.line(colour, vec{left, 0.06}, vec{left + 0.24, -0.24}, 0.085-0.025*float64(variant))
		p.line(colour, vec{left + 0.22, 0.06}, vec{left + 0.34, -0.09}, 0.045)
	case crystals:
		drawCrystal(p, colour, at(-0.1, 0.15), -0.2*flip, 0.42-0.14*float64(variant))
		drawCrystal(p, colour, at(0.06, 0.15), 0.5*flip, 0.27-0.07*float64(variant))
	case tuft:
		p.line(colour, at(0.1, 0.2), at(0.01, 0.06), 0.045)
		p.line(colour, at(0.16, 0.2), at(0.16, 0), 0.045)
		p.line(colour, at(0.22, 0.2), at(0.3, 0.08), 0.045)
	case ripples:
		p.curve(colour, arc(at(-0.08, 0.2), 0.3, -0.68*math.Pi, 0.36*math.Pi), 0.04)
		p.curve(colour, arc(at(0.1, 0.38), 0.3, -0.64*math.Pi, 0.28*math.Pi), 0.04)
	case snowflake:
		for spoke := range 3 {
			arm := vec{0, 0.12}.turned(float64(spoke) * math.Pi / 3)
			p.line(colour, at(0.12, 0.08).plus(arm), at(0.12, 0.08).minus(arm), 0.04)
		}
	case pebbles:
		p.ellipse(colour, at(0.1, 0.14), vec{0.11, 0.07}, 0)
		p.ellipse(colour, at(-0.12, 0.22), vec{0.06, 0.04}, 0)
	}
}

// drawCrystal draws a pointed prism that leans out from its base.
func drawCrystal(p *pen, colour color.RGBA, base vec, lean, height float64) {
	at := func(x, y float64) vec { return base.plus(vec{x, y}.times(height).turned(lean)) }
	p.polygon(colour, at(-0.12, 0), at(-0.22, -0.68), at(0, -1), at(0.22, -0.68), at(0.12, 0))
	p.polygon(mix(colour, hex(0x3f6fb0), 0.4), at(0, 0), at(0, -1), at(0.22, -0.68), at(0.12, 0))
}
