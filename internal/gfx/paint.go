package gfx

import (
	"errors"
	"image"
	"image/color"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// painter turns shapes into renderer calls.
type painter struct {
	cache
	renderer *sdl.Renderer
	font     *typeface.Font
	gpu      bool
	batch    []blit // loose shapes that wait to be copied

	framebuffer framebuffer
	queued      bool // SDL holds calls that have not reached the framebuffer yet

	// SDL is given pointers to these. Local variables would be allocated at every call.
	from, to sdl.Rect
	pivot    sdl.Point

	colour color.RGBA   // of the last fill
	last   *sdl.Texture // the source of the last copy, or nil after a fill
	calls  int          // draw calls to the GPU; SDL joins consecutive copies of one texture
}

// blit is a part of a page, and where it goes.
type blit struct {
	page     *page
	from, to image.Rectangle
	turn     scene.Turn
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
		if len(p.batch) > 0 && !shape.Loose {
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
	case shape.Counter:
		return p.counter(shape, part)
	}
	return p.sprite(shape, part, background)
}

// counter paints a text piece by piece, so that each digit is a sprite of its own.
func (p *painter) counter(shape *scene.Shape, part image.Rectangle) error {
	piece := *shape
	x := shape.Rect.Min.X + (shape.Rect.Dx()-scene.CounterWidth(p.font, shape.Text, shape.TextSize))/2
	for rest := shape.Text; rest != ""; {
		piece.Text, rest = scene.CutCounter(rest)
		piece.Rect.Min.X = x - scene.Overhang
		x += p.font.Width(piece.Text, piece.TextSize)
		piece.Rect.Max.X = x + scene.Overhang
		if err := p.sprite(&piece, part, color.RGBA{}); err != nil {
			return err
		}
	}
	return nil
}

// sprite copies a part of a shape from the cache.
func (p *painter) sprite(shape *scene.Shape, part image.Rectangle, background color.RGBA) error {
	entry, err := p.get(spriteOf(shape, background), p.build)
	if err != nil {
		return err
	}
	if entry.runs != nil {
		err = p.catchUp()
		p.framebuffer.draw(entry.runs, shape.Rect, shape.Turn, part)
		return err
	}
	side := shape.Rect.Dx()
	for i := range entry.pages {
		b := blit{page: &entry.pages[i], turn: shape.Turn}
		b.to = b.turn.Apply(b.page.area, side).Add(shape.Rect.Min).Intersect(part)
		b.from = b.turn.Undo(b.to.Sub(shape.Rect.Min), side).Sub(b.page.area.Min)
		switch {
		case b.to.Empty():
		case shape.Loose:
			p.batch = append(p.batch, b)
		default:
			err = errors.Join(err, p.copy(b))
		}
	}
	return err
}

// build makes the pixels of a sprite.
func (p *painter) build(s sprite) (cached, error) {
	if s.Mosaic != nil {
		pages, err := makePages(s.size, func(area image.Rectangle) (page, error) { return p.bake(s, area) })
		return cached{pages: pages}, err
	}
	picture, err := s.picture(p.font)
	if err != nil {
		return cached{}, err
	}
	if s.Drawing != nil && s.Fade == 0 && p.framebuffer.pixels != nil {
		return cached{runs: newRunImage(picture)}, nil
	}
	toStraightBGRA(picture.Pix)
	pages, err := makePages(s.size, func(area image.Rectangle) (page, error) { return p.upload(s, picture, area) })
	return cached{pages: pages}, err
}

// flush copies the waiting shapes a page at a time, so that a long snake takes
// no more calls to the GPU than a short one.
func (p *painter) flush() error {
	for len(p.batch) > 0 {
		page := p.batch[0].page
		others := p.batch[:0]
		for _, b := range p.batch {
			if b.page != page {
				others = append(others, b)
			} else if err := p.copy(b); err != nil {
				p.batch = p.batch[:0]
				return err
			}
		}
		p.batch = others
	}
	return nil
}

func (p *painter) copy(b blit) error {
	if b.page.texture != p.last {
		p.last = b.page.texture
		p.calls++
	}
	p.queued = true
	p.from = sdlRect(b.from)
	if b.turn != (scene.Turn{}) {
		return p.copyTurned(b)
	}
	p.to = sdlRect(b.to)
	return p.renderer.Copy(b.page.texture, &p.from, &p.to)
}

func (p *painter) copyTurned(b blit) error {
	// SDL flips first, and then turns the piece about its top left corner. That corner ends up here.
	corners := [4]image.Point{b.to.Min, {b.to.Max.X, b.to.Min.Y}, b.to.Max, {b.to.Min.X, b.to.Max.Y}}
	p.to = sdlRect(b.from.Sub(b.from.Min).Add(corners[b.turn.Quarters]))
	flip := sdl.FLIP_NONE
	if b.turn.Mirrored {
		flip = sdl.FLIP_VERTICAL
	}
	return p.renderer.CopyEx(b.page.texture, &p.from, &p.to, 90*float64(b.turn.Quarters), &p.pivot, flip)
}

// catchUp has SDL carry out its waiting calls, so that what is painted next lies above them.
func (p *painter) catchUp() error {
	if !p.queued {
		return nil
	}
	p.queued = false
	return p.renderer.Flush()
}

func (p *painter) fill(area image.Rectangle, paint color.RGBA, fade uint8) error {
	if fade == 0 && p.framebuffer.pixels != nil {
		err := p.catchUp()
		p.framebuffer.fill(area, paint)
		return err
	}
	p.queued = true
	paint.A = 255 - fade
	if err := p.setColour(paint); err != nil {
		return err
	}
	p.to = sdlRect(area)
	p.last = nil
	p.calls++
	return p.renderer.FillRect(&p.to)
}

// setColour sets the colour of fills. It skips the calls that would change nothing.
func (p *painter) setColour(paint color.RGBA) (err error) {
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
