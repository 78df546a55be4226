package gfx

import (
	"image"
	"image/color"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/view/scene"
)

// painter turns shapes into renderer calls.
type painter struct {
	cache
	gpu   bool
	batch []placed // loose shapes waiting to be copied

	// Lent to SDL; locals would be allocated at every call.
	from, to sdl.Rect

	colour color.RGBA   // of the last fill
	last   *sdl.Texture // copied from, or nil after a fill
	calls  int          // to the GPU: SDL joins consecutive copies of one texture
}

// placed is a part of a texture, and where it goes.
type placed struct {
	texture *sdl.Texture
	from    image.Point
	to      image.Rectangle
}

// paint draws the part of a scene that lies in area, and nothing else.
func (p *painter) paint(s *scene.Scene, area image.Rectangle) error {
	if !covered(s, area) {
		if err := p.fill(area, s.Background, 0); err != nil {
			return err
		}
	}
	for i := range s.Shapes {
		shape := &s.Shapes[i]
		if !shape.Loose {
			if err := p.flush(); err != nil {
				return err
			}
		}
		if shape.Rect.Overlaps(area) {
			if err := p.shape(shape, shape.Visible().Intersect(area), s.Background); err != nil {
				return err
			}
		}
	}
	return p.flush()
}

// covered reports whether a mosaic hides all of the background in an area.
func covered(s *scene.Scene, area image.Rectangle) bool {
	for i := range s.Shapes {
		if s.Shapes[i].Mosaic != nil {
			return area.In(s.Shapes[i].Visible())
		}
	}
	return false
}

// shape paints a part of a shape.
func (p *painter) shape(shape *scene.Shape, part image.Rectangle, background color.RGBA) error {
	switch {
	case part.Empty():
		return nil
	case shape.Plain():
		return p.fill(part, shape.Fill, shape.Fade)
	case shape.Mosaic != nil && !p.gpu:
		return p.tiles(shape.Mosaic, shape.Rect, part)
	}
	texture, err := p.texture(spriteOf(shape, background), p.newTexture)
	if err != nil {
		return err
	}
	piece := placed{texture, part.Min.Sub(shape.Rect.Min), part}
	if shape.Loose {
		p.batch = append(p.batch, piece)
		return nil
	}
	return p.copy(piece)
}

func (p *painter) newTexture(s sprite) (*sdl.Texture, error) {
	if s.Mosaic != nil {
		return p.bake(s.Mosaic, s.size)
	}
	return s.texture(p.renderer, p.font)
}

// flush copies the waiting shapes a texture at a time, so that a long snake
// takes no more calls to the GPU than a short one.
func (p *painter) flush() error {
	for len(p.batch) > 0 {
		texture, others := p.batch[0].texture, p.batch[:0]
		for _, piece := range p.batch {
			if piece.texture != texture {
				others = append(others, piece)
			} else if err := p.copy(piece); err != nil {
				p.batch = p.batch[:0]
				return err
			}
		}
		p.batch = others
	}
	return nil
}

func (p *painter) copy(piece placed) error {
	if piece.texture != p.last {
		p.last = piece.texture
		p.calls++
	}
	p.to = sdlRect(piece.to)
	p.from = sdl.Rect{X: int32(piece.from.X), Y: int32(piece.from.Y), W: p.to.W, H: p.to.H}
	return p.renderer.Copy(piece.texture, &p.from, &p.to)
}

func (p *painter) fill(area image.Rectangle, paint color.RGBA, fade uint8) error {
	paint.A = 255 - fade
	if err := p.dip(paint); err != nil {
		return err
	}
	p.to, p.last = sdlRect(area), nil
	p.calls++
	return p.renderer.FillRect(&p.to)
}

// dip sets the colour of fills, sparing the calls that would change nothing.
func (p *painter) dip(paint color.RGBA) (err error) {
	if paint.A != p.colour.A {
		var mode sdl.BlendMode = sdl.BLENDMODE_NONE
		if paint.A < 255 {
			mode = sdl.BLENDMODE_BLEND
		}
		err = p.renderer.SetDrawBlendMode(mode)
	}
	if paint != p.colour && err == nil {
		err = p.renderer.SetDrawColor(paint.R, paint.G, paint.B, paint.A)
	}
	p.colour = paint
	return err
}

func sdlRect(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
