package garden

import (
	"math"
	"slices"
)

// drawWarpFruit gives each pair a kind of fruit, so that pairs differ by their outlines.
func drawWarpFruit(p *pen, pair int) {
	fruits := [mostPairs]func(*pen){drawPear, drawGrapes, drawCherries, drawBanana, drawMelon}
	fruits[pair%mostPairs](p)
}

func drawPear(p *pen) {
	flesh := hex(0xffb02e)
	p.line(hex(0x9a6a3a), vec{-0.03, -0.41}, vec{0, -0.25}, 0.06)
	p.ellipse(leaf(), vec{0.19, -0.36}, vec{0.14, 0.065}, -0.3)
	p.disc(flesh, vec{0, -0.15}, 0.16)
	p.polygon(flesh, vec{-0.155, -0.18}, vec{0.155, -0.18}, vec{0.25, 0.05}, vec{-0.25, 0.05})
	p.ellipse(flesh, vec{0, 0.18}, vec{0.32, 0.27}, 0)
	p.ellipse(cream(), vec{-0.16, 0.13}, vec{0.05, 0.09}, 0.44)
}

func drawGrapes(p *pen) {
	p.line(hex(0x9a6a3a), vec{-0.02, -0.41}, vec{0, -0.2}, 0.06)
	p.ellipse(leaf(), vec{0.19, -0.36}, vec{0.14, 0.065}, -0.3)
	for _, at := range []vec{{0, 0.3}, {-0.135, 0.08}, {0.135, 0.08}, {-0.27, -0.14}, {0.27, -0.14}, {0, -0.14}} {
		p.disc(hex(0x2f5fb8), at, 0.155)
		p.disc(hex(0x74b4ff), at, 0.125)
		p.disc(hex(0xdcecff), at.plus(vec{-0.045, -0.045}), 0.035)
	}
}

func drawCherries(p *pen) {
	fork := vec{0.04, -0.37}
	p.ellipse(leaf(), vec{0.23, -0.35}, vec{0.16, 0.07}, 0.1)
	for _, at := range []vec{{-0.23, 0.17}, {0.23, 0.23}} {
		p.line(leaf(), fork, at, 0.06)
		p.disc(hex(0xff7ab8), at, 0.215)
		p.disc(hex(0xffe0f0), at.plus(vec{-0.08, -0.07}), 0.05)
	}
}

func drawBanana(p *pen) {
	belly := arc(vec{-0.13, -0.13}, 0.53, -0.13*math.Pi, 0.76*math.Pi)
	back := arc(vec{-0.42, -0.42}, 0.78, 0.44*math.Pi, -0.38*math.Pi)
	p.line(hex(0x9a6a3a), vec{0.31, -0.4}, belly[0], 0.1)
	p.polygon(hex(0xffe75e), slices.Concat(belly, back)...)
	p.curve(hex(0xd9a91c), arc(vec{-0.24, -0.24}, 0.62, 0.04*math.Pi, 0.42*math.Pi), 0.035)
}

func drawMelon(p *pen) {
	top := vec{0, -0.17}
	p.polygon(leaf(), arc(top, 0.455, 0, math.Pi)...)
	p.polygon(cream(), arc(top, 0.38, 0, math.Pi)...)
	p.polygon(hex(0xff8274), arc(top, 0.335, 0, math.Pi)...)
	for _, seed := range []vec{{-0.17, -0.06}, {0, 0.03}, {0.17, -0.06}} {
		p.ellipse(ink(), seed, vec{0.03, 0.05}, 0)
	}
}
