package garden

import (
	"image"
	"math"

	"snake/internal/world"
)

// Places along a snake are measured in cells, forwards from where the head's
// cell begins. So the cell i behind the head runs from -i to 1-i.

// Where the tail's tip stands in its cell when a step comes.
const (
	restingTip = 0.15 // while the snake unrolls
	leavingTip = 0.65 // still plainly in it, as that cell may count as a hit
)

// serpent is a snake as it is drawn between two steps.
type serpent struct {
	cells  []world.Segment // head first, and last the cell that the tail has left, if any
	length int
	course world.Dir // by which the head will leave its cell
	skin   skin

	dead, resting bool
}

// bendAt is the way through the cell i behind the head.
func (s *serpent) bendAt(i int) bend {
	b := bend{s.cells[i].Heading, s.course}
	if i > 0 {
		b.out = s.cells[i-1].Heading
	}
	if b.in == world.None || b.in == b.out.Reverse() { // it began there
		b.in = b.out
	}
	return b
}

// parted reports whether a wrap or a portal lies between the cell i and the one behind it.
func (s *serpent) parted(i int) bool {
	return i >= 0 && i+1 < len(s.cells) && s.cells[i+1].Toward(s.cells[i].Heading) != s.cells[i].Cell
}

// settled is the range of cells that neither the head nor the tail can reach before the next step.
func (s *serpent) settled() (from, to int) { return 3, max(3, s.length-3) }

// extent is where a body is.
type extent struct{ tip, neck float64 }

// whole reaches past both ends of any cell.
func whole() extent { return extent{math.MinInt32, 1} }

// bodyCell draws the part of the cell i that lies within an extent. Where the
// snake leaves or enters by a portal, it reaches to the middle of that.
func (b *brush) bodyCell(s *serpent, i int, e extent) {
	at, way := s.cells[i].Cell, s.bendAt(i)
	local := extent{e.tip + float64(i), e.neck + float64(i)}
	b.stretch(b.cell(at), b.area, piece{bend: way, skin: s.skin, bulge: s.cells[i].Ate}, local)
	if s.parted(i - 1) {
		next, stub := at.Toward(way.out), piece{bend: bend{way.out, way.out}, skin: s.skin}
		b.stretch(b.cell(next), b.upTo(next, way.out), stub, extent{local.tip - 1, local.neck - 1})
	}
	if s.parted(i) {
		last, stub := at.Toward(way.in.Reverse()), piece{bend: bend{way.in, way.in}, skin: s.skin}
		b.stretch(b.cell(last), b.upTo(last, way.in.Reverse()), stub, extent{local.tip + 1, local.neck + 1})
	}
}

// upTo is the board short of where a snake vanishes, going in a direction: the
// middle of a portal, or else the near edge of the cell.
func (b *brush) upTo(c world.Cell, d world.Dir) image.Rectangle {
	depth := 0
	if b.isPortal(c) {
		depth = b.side / 2
	}
	return behind(b.area, b.cell(c), d, depth)
}

func (b *brush) isPortal(c world.Cell) bool {
	return b.board.Contains(c) && b.board.GroundAt(c) == world.Portal
}

// riftsOf is where a snake goes in and comes out with no portal or edge to show for it.
func (b *brush) riftsOf(s *serpent) (rifts []image.Rectangle) {
	for i := range s.length {
		if !s.parted(i) {
			continue
		}
		heading := s.cells[i].Heading
		for _, end := range []struct {
			cell world.Cell
			way  world.Dir
		}{{s.cells[i+1].Cell, heading}, {s.cells[i].Cell, heading.Reverse()}} {
			if beyond := end.cell.Toward(end.way); b.board.Contains(beyond) && !b.isPortal(beyond) {
				square := b.square(cellVec(end.cell).plus(vecOf(end.way).times(0.5)), 1.1)
				margin := square.Dx() * 3 / 8
				rifts = append(rifts, ahead(behind(square, square, end.way, square.Dx()-margin), square, end.way, margin))
			}
		}
	}
	return rifts
}

// stretch draws a piece from e.tip to e.neck, which are measured from its start.
func (b *brush) stretch(cell, clip image.Rectangle, k piece, e extent) {
	if e.tip >= 1 || e.neck <= 0 {
		return
	}
	k.plain, k.tip, k.cut = b.side < detailedSide, noTip, cutStages
	tapers := e.tip > -taperLength
	if !k.straight() || k.bulge {
		if tapers {
			k.tip = int8(round(e.tip * tipStages))
		}
		k.cut = int8(min(cutStages, round(e.neck*cutStages)))
		b.addWithin(clip, cell, draw(&b.art.pieces, k), true)
		return
	}

	// A straight stretch is cut from three pieces, and so can end at any pixel.
	clip = behind(clip.Intersect(cell), cell, k.in, b.pixels(e.neck))
	if tapers {
		tip, base := b.pixels(e.tip), b.pixels(e.tip+taperLength)
		step := image.Point(world.Cell{}.Toward(k.in))
		for n := range 2 {
			tail := k
			tail.tip = int8(-n * tipStages)
			b.addWithin(behind(clip, cell, k.in, base), cell.Add(step.Mul(tip+n*b.side)), draw(&b.art.pieces, tail), true)
		}
		clip = ahead(clip, cell, k.in, base)
	}
	b.addWithin(clip, cell, draw(&b.art.pieces, k), true)
}

// tipAt is where to draw a tip. Beside a bend it keeps to the stages that the
// bend is drawn in, or the two would not meet.
func (s *serpent) tipAt(tip float64) float64 {
	for i := max(0, s.length-2); i < len(s.cells); i++ {
		reached := tip < float64(1-i) && tip+taperLength > float64(-i)
		if reached && (!s.bendAt(i).straight() || s.cells[i].Ate) {
			return float64(round(tip*tipStages)) / tipStages
		}
	}
	return tip
}
