package gfx

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/view/scene"
)

// turnOnGPU copies a turned piece with one call.
func (p *painter) turnOnGPU(b blit) error {
	// SDL flips first, and then turns the piece about its top left corner. That corner ends up here.
	corner := [4]image.Point{
		b.to.Min,
		{b.to.Max.X, b.to.Min.Y},
		b.to.Max,
		{b.to.Min.X, b.to.Max.Y},
	}[b.turn.Quarters]
	flip := sdl.FLIP_NONE
	if b.turn.Mirrored {
		flip = sdl.FLIP_VERTICAL
	}
	p.from = sdlRect(b.from)
	p.to = sdlRect(b.from.Sub(b.from.Min).Add(corner))
	return p.renderer.CopyEx(b.page.texture, &p.from, &p.to, 90*float64(b.turn.Quarters), &p.pivot, flip)
}

// turnInMemory turns a piece into the scratch page, and copies it from there.
// SDL's software renderer would allocate and fill up to three surfaces for each piece.
func (p *painter) turnInMemory(b blit) error {
	// An earlier copy from the scratch page may still be waiting in SDL's queue.
	if err := p.renderer.Flush(); err != nil {
		return err
	}
	area := image.Rectangle{Max: b.to.Size()}
	if err := p.growScratch(area); err != nil {
		return err
	}
	turnPixels(&p.scratch, area.Size(), b)
	p.from = sdlRect(area)
	p.to = sdlRect(b.to)
	return p.renderer.Copy(p.scratch.texture, &p.from, &p.to)
}

func (p *painter) growScratch(area image.Rectangle) (err error) {
	if area.In(p.scratch.area) {
		return nil
	}
	if p.scratch.texture != nil {
		destroy(p.scratch.texture)
	}
	side := max(area.Dx(), area.Dy())
	p.scratch, err = newMappedPage(p.renderer, scene.RectAt(0, 0, side, side))
	return err
}

// turnPixels writes a turned piece of the given size to the top left of a page.
func turnPixels(to *page, size image.Point, b blit) {
	// source is the index of the pixel that ends up at (x,y).
	side := max(size.X, size.Y)
	turned := b.turn.Apply(b.from.Sub(b.from.Min), side)
	source := func(x, y int) int {
		at := b.turn.Undo(scene.RectAt(x, y, 1, 1).Add(turned.Min), side).Min.Add(b.from.Min)
		return at.Y*b.page.area.Dx() + at.X
	}
	first := source(0, 0)
	across := source(1, 0) - first
	down := source(0, 1) - first

	pixels := b.page.pixels
	for y := range size.Y {
		row := to.pixels[y*to.area.Dx():][:size.X]
		i := first + y*down
		for x := range row {
			row[x] = pixels[i]
			i += across
		}
	}
}
