package gfx

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// pageSide is the side of the largest texture that every GPU takes. Old Raspberry Pis and handhelds stop there.
const pageSide = 2048

// page is a texture that holds a part of a sprite. Nearly every sprite fits on one page.
type page struct {
	texture *sdl.Texture
	area    image.Rectangle // of the sprite
	pixels  []uint32        // the texture's memory, row by row, if it was mapped
}

// makePages cuts a sprite's size into areas, and makes a page for each.
func makePages(size image.Point, makePage func(area image.Rectangle) (page, error)) (pages []page, err error) {
	for y := 0; y < size.Y; y += pageSide {
		for x := 0; x < size.X; x += pageSide {
			next, err := makePage(image.Rect(x, y, min(size.X, x+pageSide), min(size.Y, y+pageSide)))
			if next.texture != nil {
				pages = append(pages, next)
			}
			if err != nil {
				destroyPages(pages)
				return nil, err
			}
		}
	}
	return pages, nil
}

func newPage(renderer *sdl.Renderer, format uint32, access int, area image.Rectangle) (page, error) {
	texture, err := renderer.CreateTexture(format, access, int32(area.Dx()), int32(area.Dy()))
	if texture == nil {
		return page{}, fmt.Errorf("make a %v texture: %w", area.Size(), err)
	}
	return page{texture: texture, area: area}, nil
}

// newMappedPage makes a blended page whose pixels Go can read and write. It is
// only for the software renderer, where a streaming texture is plain memory that
// stays in place until the texture is destroyed.
func newMappedPage(renderer *sdl.Renderer, area image.Rectangle) (page, error) {
	p, err := newPage(renderer, sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STREAMING, area)
	if err != nil {
		return p, err
	}
	memory, pitch, err := p.texture.Lock(nil)
	if pitch != 4*area.Dx() {
		return p, errors.Join(fmt.Errorf("map a %v texture: its rows take %d bytes", area.Size(), pitch), err)
	}
	p.texture.Unlock()
	p.pixels = unsafe.Slice((*uint32)(unsafe.Pointer(&memory[0])), area.Dx()*area.Dy())
	return p, p.texture.SetBlendMode(sdl.BLENDMODE_BLEND)
}

func destroyPages(pages []page) {
	for _, p := range pages {
		destroy(p.texture)
	}
}

// destroy frees a texture or renderer. It clears SDL's last error first, since
// the binding would leak a copy of that message, however old it is.
func destroy(resource interface{ Destroy() error }) {
	sdl.ClearError()
	_ = resource.Destroy() // nothing can be done about a failure
}
