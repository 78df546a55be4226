package garden

import (
	"image"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// extent is the stretch that a body covers, as places along the snake.
type extent struct{ tip, neck float64 }

// wholeCell reaches past both ends of any cell.
func wholeCell() extent { return extent{math.MinInt16, 1} }

func (e extent) shifted(by float64) extent { return extent{e.tip + by, e.neck + by} }

// stretch is the part of a body that runs through one cell.
type stretch struct {
	bend
	extent // measured from where the body enters the cell
	skin   skin
	ate    bool
}

// drawBodyCell draws the part of the cell i that lies within an extent. Where
// the snake leaves or enters by a portal, it reaches to the middle of the portal.
func (p *painter) drawBodyCell(s *snake, i int, e extent) {
	at := s.cells[i].Cell
	way := s.bendAt(i)
	e = e.shifted(float64(i))
	p.drawStretch(p.cell(at), p.area, stretch{bend: way, extent: e, skin: s.skin, ate: s.cells[i].Ate})
	if s.parted(i - 1) {
		next := at.Toward(way.out)
		stub := stretch{bend: bend{way.out, way.out}, extent: e.shifted(-1), skin: s.skin}
		p.drawStretch(p.cell(next), p.upTo(next, way.out), stub)
	}
	if s.parted(i) {
		last := at.Toward(way.in.Reverse())
		stub := stretch{bend: bend{way.in, way.in}, extent: e.shifted(1), skin: s.skin}
		p.drawStretch(p.cell(last), p.upTo(last, way.in.Reverse()), stub)
	}
}

// upTo is the board as far as the place where a snake vanishes, going in a
// direction. That place is the middle of a portal, or else the near edge of the cell.
func (p *painter) upTo(c world.Cell, d world.Dir) image.Rectangle {
	depth := 0
	if p.isPortal(c) {
		depth = p.side / 2
	}
	return behind(p.area, p.cell(c), d, depth)
}

func (p *painter) isPortal(c world.Cell) bool {
	return p.board.Contains(c) && p.board.GroundAt(c) == world.Portal
}

// holesOf lists where a snake goes in and comes out after a warp fruit, with no portal or edge to show for it.
func (p *painter) holesOf(s *snake) (holes []image.Rectangle) {
	add := func(at world.Cell, way world.Dir) {
		beyond := at.Toward(way)
		if !p.board.Contains(beyond) || p.isPortal(beyond) {
			return
		}
		square := p.square(cellVec(at).plus(vecOf(way).times(0.5)), 1.1)
		margin := square.Dx() * 3 / 8
		hole := behind(square, square, way, square.Dx()-margin)
		holes = append(holes, ahead(hole, square, way, margin).Sub(p.area.Min))
	}
	for i := range s.length {
		if s.parted(i) {
			add(s.cells[i+1].Cell, s.bendIn(i))
			add(s.cells[i].Cell, s.bendIn(i).Reverse())
		}
	}
	return holes
}

// drawStretch puts a stretch together from pieces. The neck is cut off by a clip, which the head hides.
func (p *painter) drawStretch(cell, clip image.Rectangle, s stretch) {
	if s.tip >= 1 || s.neck <= 0 {
		return
	}
	k := piece{bent: !s.straight(), skin: s.skin, tip: noTip}
	if s.ate {
		k.bulge = bulgeStage(s.tip)
	}
	add := func(rect, clip image.Rectangle, k piece) {
		p.addWithin(clip, scene.Shape{Rect: rect, Style: styleOf(&p.art.pieces, k), Turn: s.spriteTurn(), Loose: true})
	}
	clip = p.clipAtNeck(clip.Intersect(cell), cell, s, k)
	if !k.bent && k.bulge == 0 {
		// The clear margins beside a straight piece need no repainting.
		margin := int((0.5 - bodyRadius) * float64(p.side))
		clip = ahead(clip, cell, s.in.Clockwise(), margin)
		clip = behind(clip, cell, s.in.Clockwise(), p.side-margin)
	}
	switch {
	case s.tip <= -taperLength:
	case k.bent:
		k.tip = int8(round(s.tip * tipStages))
	default:
		// A straight tail is two pieces that slide along, and so it can end at any pixel.
		tip := p.pixels(s.tip)
		base := p.pixels(s.tip + taperLength)
		forwards := image.Point(world.Cell{}.Toward(s.in))
		for n, tail := range k.straightTail() {
			add(cell.Add(forwards.Mul(tip+n*p.side)), behind(clip, cell, s.in, base), tail)
		}
		clip = ahead(clip, cell, s.in, base)
	}
	add(cell, clip, k)
}

// clipAtNeck narrows a clip to the box around the part of a piece that lies behind the neck.
func (p *painter) clipAtNeck(clip, cell image.Rectangle, s stretch, k piece) image.Rectangle {
	if s.neck >= 1 {
		return clip
	}
	if s.straight() {
		return behind(clip, cell, s.in, p.pixels(s.neck))
	}
	// A bend is a quarter of a ring around one corner of its cell.
	sin, cos := math.Sincos(s.neck * math.Pi / 2)
	outer := 0.5 + bodyRadius + 2*k.swell(s.neck)
	inner := 0.5 - bodyRadius
	clip = behind(clip, cell, s.in, p.pixels(outer*sin))
	return behind(clip, cell, s.out, p.pixels(1-inner*cos))
}
