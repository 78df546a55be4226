package gfx

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/view/scene"
)

// tiles paints a part of a mosaic that fills whole. Without a GPU that part is
// small, and a texture of it all would double the game's memory.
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

// bake paints a mosaic into a texture, for a GPU to copy in one call.
func (p *painter) bake(m *scene.Mosaic, size image.Point) (*sdl.Texture, error) {
	texture, err := p.renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_TARGET, int32(size.X), int32(size.Y))
	if texture == nil {
		return nil, fmt.Errorf("make a %v texture: %w", size, err)
	}
	if err = p.renderer.SetRenderTarget(texture); err == nil {
		whole := image.Rectangle{Max: size}
		err = errors.Join(p.tiles(m, whole, whole), p.renderer.SetRenderTarget(nil), texture.SetBlendMode(sdl.BLENDMODE_NONE))
	}
	if err != nil {
		destroy(texture)
		return nil, err
	}
	return texture, nil
}
