package gfx

import (
	"errors"
	"image"
	"image/color"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/scene"
)

// painter turns shapes into renderer calls.
type painter struct {
	cache
	batch []placed // tiles waiting to be copied
	rect  sdl.Rect // lent to SDL; a local would be allocated at every call
}

type placed struct {
	texture *sdl.Texture
	rect    image.Rectangle
}

// paint draws the part of a scene that lies in area, and nothing else.
func (p *painter) paint(s *scene.Scene, area image.Rectangle) error {
	if err := errors.Join(p.renderer.SetClipRect(p.lend(area)), p.fill(area, s.Background, 0)); err != nil {
		return err
	}
	for i := range s.Shapes {
		if shape := &s.Shapes[i]; shape.Rect.Overlaps(area) {
			if err := p.shape(shape, s.Background); err != nil {
				return err
			}
		} else if !shape.Tile {
			if err := p.flush(); err != nil {
				return err
			}
		}
	}
	return p.flush()
}

func (p *painter) shape(shape *scene.Shape, background color.RGBA) error {
	if shape.Plain() {
		return errors.Join(p.flush(), p.fill(shape.Rect, shape.Fill, shape.Fade))
	}
	texture, err := p.texture(spriteOf(shape, background))
	if err != nil {
		return err
	}
	if shape.Tile {
		p.batch = append(p.batch, placed{texture, shape.Rect})
		return nil
	}
	return errors.Join(p.flush(), p.renderer.Copy(texture, nil, p.lend(shape.Rect)))
}

// flush copies the waiting tiles a texture at a time. SDL sends consecutive
// copies of one texture to the GPU as a single call.
func (p *painter) flush() error {
	for len(p.batch) > 0 {
		texture, others := p.batch[0].texture, p.batch[:0]
		for _, tile := range p.batch {
			if tile.texture != texture {
				others = append(others, tile)
			} else if err := p.renderer.Copy(texture, nil, p.lend(tile.rect)); err != nil {
				p.batch = p.batch[:0]
				return err
			}
		}
		p.batch = others
	}
	return nil
}

func (p *painter) fill(area image.Rectangle, paint color.RGBA, fade uint8) error {
	var mode sdl.BlendMode = sdl.BLENDMODE_NONE
	if fade > 0 {
		mode = sdl.BLENDMODE_BLEND
	}
	return errors.Join(
		p.renderer.SetDrawBlendMode(mode),
		p.renderer.SetDrawColor(paint.R, paint.G, paint.B, 255-fade),
		p.renderer.FillRect(p.lend(area)),
	)
}

func (p *painter) lend(r image.Rectangle) *sdl.Rect {
	p.rect = sdlRect(r)
	return &p.rect
}

func sdlRect(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
