package garden

import (
	"image/color"
	"math"
	"slices"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// itemOutline is the width in cells of the dark line that shows an item on a light floor.
const itemOutline = 0.042

// mostPairs is how many pairs of keys and locks, or of warp fruit, a board can have.
const mostPairs = 5

// itemKey is all that decides an item's drawing. Each kind has a shape of its own, not only a colour.
type itemKey struct {
	kind         world.ItemKind
	pair         int
	crumbling    bool
	joins        [4]bool // for shed skin, as skinJoins gives them
	apple, shine color.RGBA
}

func (p *palette) itemKey(item world.Item) itemKey {
	const crumblesAt = 4 // steps left
	return itemKey{
		kind:      item.Kind,
		pair:      look.PairOf(item),
		crumbling: item.Kind == world.ShedSkin && item.Number > 0 && item.Number <= crumblesAt,
		apple:     p.apple,
		shine:     p.shine,
	}
}

func (k itemKey) drawing() *scene.Drawing {
	p := &pen{span: 1}
	p.outlined(ink(), itemOutline, func() { k.draw(p) })
	return p.done()
}

func (k itemKey) draw(p *pen) {
	switch k.kind {
	case world.Apple:
		k.drawApple(p)
	case world.BonusFruit:
		p.star(hex(0xe8a317), vec{0, 0.03}, 0.475, 0.32)
		p.star(gold(), vec{0, 0.03}, 0.41, 0.28)
	case world.WarpFruit:
		drawWarpFruit(p, k.pair)
	case world.BadFruit:
		drawToadstool(p)
	case world.Key:
		k.drawKey(p)
	case world.LockedApple:
		k.drawLock(p, k.apple)
	case world.Stone:
		drawStone(p)
	case world.ShedSkin:
		k.drawShedSkin(p)
	case look.FlipFruit:
		drawFlipFruit(p)
	case look.Boulder:
		drawBoulder(p)
	case look.Lock:
		k.drawLock(p, hex(0xe8a317))
	case look.ClosedBurrow:
		drawClosedBurrow(p)
	case look.OpenBurrow:
		drawOpenBurrow(p)
	}
}

func (k itemKey) drawApple(p *pen) {
	p.line(hex(0x9a6a3a), vec{0, -0.35}, vec{0, -0.2}, 0.06)
	p.disc(k.apple, vec{-0.09, 0.08}, 0.305)
	p.disc(k.apple, vec{0.09, 0.08}, 0.305)
	p.ellipse(leaf(), vec{0.17, -0.33}, vec{0.145, 0.072}, -0.44)
	p.ellipse(k.shine, vec{-0.2, -0.03}, vec{0.06, 0.1}, 0.44)
}

func drawToadstool(p *pen) {
	p.box(hex(0xe9e2cf), vec{-0.15, -0.05}, vec{0.15, 0.42}, 0.09)
	left := arc(vec{0, 0.07}, 0.44, math.Pi, math.Pi/2)
	right := arc(vec{0, 0.07}, 0.44, 1.5*math.Pi, math.Pi/2)
	p.polygon(hex(0xb070f0), append(left, right...)...)
	for _, spot := range []vec{{-0.24, -0.06}, {0, -0.21}, {0.23, -0.07}} {
		p.disc(hex(0xd8ff5a), spot, 0.075)
	}
}

func (k itemKey) drawKey(p *pen) {
	metal := pairColour(k.pair)
	bow := vec{-0.17, -0.17}
	p.line(metal, bow, vec{0.37, 0.37}, 0.13)
	p.line(metal, vec{0.32, 0.32}, vec{0.23, 0.41}, 0.1)
	p.line(metal, vec{0.18, 0.18}, vec{0.07, 0.29}, 0.1)
	p.disc(metal, bow, 0.28)
	if k.pair == look.Unpaired {
		p.disc(ink(), bow, 0.11)
	}
	drawLetter(p, k.pair, bow, 0.28)
}

// drawLock is a padlock. Its face shows what it keeps, and has its pair's letter or a keyhole.
func (k itemKey) drawLock(p *pen, face color.RGBA) {
	metal := pairColour(k.pair)
	p.curve(metal, arc(vec{0, -0.2}, 0.2, math.Pi, math.Pi), 0.1)
	p.box(metal, vec{-0.41, -0.2}, vec{0.41, 0.45}, 0.14)
	p.box(face, vec{-0.34, -0.13}, vec{0.34, 0.38}, 0.08)
	if k.kind == look.Lock {
		p.disc(ink(), vec{0, 0.07}, 0.09)
		p.line(ink(), vec{0, 0.1}, vec{0, 0.25}, 0.08)
		return
	}
	p.disc(metal, vec{0, 0.125}, 0.245)
	drawLetter(p, k.pair, vec{0, 0.125}, 0.26)
}

// drawLetter writes a pair's letter, from A to E, in strokes that stay bold in a small cell.
func drawLetter(p *pen, pair int, centre vec, height float64) {
	if pair == look.Unpaired {
		return
	}
	bowl := func(x, y, radius float64) []vec {
		curve := arc(vec{x, y}, radius, -math.Pi/2, math.Pi)
		return slices.Concat([]vec{{-0.33, y - radius}}, curve, []vec{{-0.33, y + radius}})
	}
	stem := []vec{{-0.33, -0.5}, {-0.33, 0.5}}
	letters := [][][]vec{
		{{{-0.42, 0.45}, {0, -0.55}, {0.42, 0.45}}, {{-0.26, 0.18}, {0.26, 0.18}}},
		{stem, bowl(0.05, -0.26, 0.24), bowl(0.11, 0.24, 0.26)},
		{arc(vec{0.04, 0}, 0.5, 0.27*math.Pi, 1.46*math.Pi)},
		{stem, bowl(-0.06, 0, 0.5)},
		{{{0.33, -0.5}, stem[0], stem[1], {0.33, 0.5}}, {{-0.33, 0}, {0.22, 0}}},
	}
	for _, stroke := range letters[pair%len(letters)] {
		var points []vec
		for _, point := range stroke {
			points = append(points, centre.plus(point.times(height)))
		}
		p.curve(ink(), points, 0.25*height)
	}
}

func drawStone(p *pen) {
	side := hex(0x5f6c79)
	p.box(side, vec{-0.43, -0.43}, vec{0.43, 0.43}, 0.24)
	p.box(hex(0x9aa6b2), vec{-0.43, -0.43}, vec{0.43, 0.3}, 0.24)
	p.curve(side, []vec{{0.12, -0.4}, {0.03, -0.22}, {0.16, -0.1}, {0.1, 0.03}}, 0.045)
}

// drawShedSkin is a pale, wrinkled tube that runs on into the skin beside it. It flakes just before it goes.
func (k itemKey) drawShedSkin(p *pen) {
	husk := hex(0xddd5b0)
	if k.crumbling {
		for i, at := range []vec{{-0.24, -0.2}, {0.22, -0.24}, {0, 0}, {-0.22, 0.24}, {0.25, 0.2}} {
			p.ellipse(husk, at, vec{0.14, 0.08}, 1.1*float64(i))
		}
		return
	}
	// An arm that joins nothing ends within the cell, opposite one that does.
	var arms []vec
	for i, d := range world.Dirs() {
		opposite := (i + 2) % 4
		straightOn := !k.joins[(i+1)%4] && !k.joins[(i+3)%4] && (k.joins[opposite] || i%2 == 1)
		if k.joins[i] {
			arms = append(arms, vecOf(d).times(0.5))
		} else if straightOn {
			arms = append(arms, vecOf(d).times(0.14))
		}
	}
	for _, arm := range arms {
		p.line(husk, vec{}, arm, 0.6)
	}
	for _, arm := range arms {
		along := arm.times(1 / arm.length())
		across := along.turned(math.Pi / 2)
		wrinkle := along.times(min(0.33, arm.length()+0.06))
		p.line(hex(0xaaa078), wrinkle.plus(across.times(0.19)), wrinkle.minus(across.times(0.19)), 0.05)
	}
	p.disc(hex(0xaaa078), vec{}, 0.055)
}

// skinJoins tells on which sides, clockwise from north, a cell of shed skin meets the one shed before or after it.
func skinJoins(item world.Item, others []world.Item) (joins [4]bool) {
	for _, other := range others {
		age := other.Number - item.Number
		for i, d := range world.Dirs() {
			if other.Kind == world.ShedSkin && age >= -1 && age <= 1 && other.Cell == item.Toward(d) {
				joins[i] = true
			}
		}
	}
	return joins
}

// drawFlipFruit is a blue plum, with arrows that point both ways.
func drawFlipFruit(p *pen) {
	p.disc(hex(0x58c4f0), vec{0, 0.06}, 0.385)
	p.ellipse(leaf(), vec{0.13, -0.35}, vec{0.14, 0.065}, -0.44)
	for _, way := range []float64{1, -1} {
		y := 0.06 - 0.115*way
		p.line(ink(), vec{-0.19 * way, y}, vec{0.1 * way, y}, 0.07)
		p.arrowhead(ink(), vec{0.26 * way, y}, vec{-0.16 * way, 0})
	}
}

// drawBoulder is round, unlike a stone, since it rolls.
func drawBoulder(p *pen) {
	p.disc(hex(0x6b737d), vec{}, 0.42)
	p.disc(hex(0x9ba3ad), vec{-0.03, -0.05}, 0.36)
	p.ellipse(hex(0xcfd5db), vec{-0.15, -0.2}, vec{0.12, 0.07}, -0.6)
	p.disc(hex(0x7d858f), vec{0.14, 0.04}, 0.055)
	p.disc(hex(0x7d858f), vec{0, 0.17}, 0.035)
}

func drawOpenBurrow(p *pen) {
	p.disc(hex(0xc8925a), vec{}, 0.45)
	p.disc(hex(0x6b4222), vec{}, 0.34)
	p.ellipse(hex(0x170c05), vec{0, 0.04}, vec{0.31, 0.29}, 0)
}

// drawClosedBurrow has two boards nailed across its hole.
func drawClosedBurrow(p *pen) {
	drawOpenBurrow(p)
	for _, angle := range []float64{0.7, -0.7} {
		p.angle = angle
		p.outlined(hex(0x3a220f), 0.025, func() { p.box(hex(0xe6bd85), vec{-0.42, -0.085}, vec{0.42, 0.085}, 0.03) })
		p.disc(hex(0x6b4222), vec{-0.32, 0}, 0.028)
		p.disc(hex(0x6b4222), vec{0.32, 0}, 0.028)
	}
}
