package gfx

import (
	"fmt"
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// pageSide is the side of the largest texture that every GPU takes. Old Raspberry Pis and handhelds stop there.
const pageSide = 2048

// page is a texture that holds a part of a sprite. Nearly every sprite fits on one page.
type page struct {
	texture *sdl.Texture
	area    image.Rectangle // of the sprite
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
