package gfx

import (
	"errors"
	"image"
	"image/color"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/view/scene"
)

// tiles paints a part of a mosaic, which fills the area whole. Without a GPU
// that part is small, and a texture of it all would double the game's memory.
func (p *painter) tiles(m *scene.Mosaic, whole, part image.Rectangle) error {
	cells := m.Within(part, whole)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			tile := m.Tile(x, y, whole)
			if err := p.shape(&tile, tile.Rect.Intersect(part), color.RGBA{}); err != nil {
				return err
			}
		}
	}
	return nil
}

// bake paints an area of a mosaic on a page, so that a GPU can copy it in one call.
func (p *painter) bake(s sprite, area image.Rectangle) (page, error) {
	baked, err := newPage(p.renderer, sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_TARGET, area)
	if err != nil {
		return baked, err
	}
	if err := p.renderer.SetRenderTarget(baked.texture); err != nil {
		return baked, err
	}
	whole := image.Rectangle{Max: s.size}.Sub(area.Min)
	return baked, errors.Join(
		p.tiles(s.Mosaic, whole, area.Sub(area.Min)),
		p.renderer.SetRenderTarget(nil),
		baked.texture.SetBlendMode(sdl.BLENDMODE_NONE),
	)
}
