package gfx

import (
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// leastSpare is the pixels that may always be kept for sprites that are off the screen.
const leastSpare = 1 << 18

// cache keeps the texture of each sprite, so that it is drawn only once.
type cache struct {
	renderer *sdl.Renderer
	font     *typeface.Font
	textures map[sprite]*cached
	frame    int  // counts up with each one drawn
	grown    bool // since it was last pruned
}

type cached struct {
	*sdl.Texture
	used int // the frame
}

func (c *cache) texture(s sprite, build func(sprite) (*sdl.Texture, error)) (*sdl.Texture, error) {
	entry := c.textures[s]
	if entry == nil {
		texture, err := build(s)
		if err != nil {
			return nil, err
		}
		entry = &cached{Texture: texture}
		c.textures[s], c.grown = entry, true
	}
	entry.used = c.frame
	return entry.Texture, nil
}

// prune ends a frame. It drops the text and panels that have left the screen.
// Cells and drawings come back soon, so they stay until they add up to half a
// window, and then the longest unused go.
func (c *cache) prune(shown *scene.Scene) {
	defer func() { c.frame++ }()
	if !c.grown {
		return
	}
	c.grown = false
	for i := range shown.Shapes {
		if entry := c.textures[spriteOf(&shown.Shapes[i], shown.Background)]; entry != nil {
			entry.used = c.frame
		}
	}
	spare := 0
	for s, entry := range c.textures {
		switch {
		case entry.used == c.frame:
		case s.fleeting():
			c.drop(s)
		default:
			spare += s.pixels()
		}
	}
	for spare > max(leastSpare, shown.Size.X*shown.Size.Y/2) {
		oldest := c.oldest()
		spare -= oldest.pixels()
		c.drop(oldest)
	}
}

func (c *cache) oldest() (oldest sprite) {
	used := c.frame
	for s, entry := range c.textures {
		if entry.used < used {
			oldest, used = s, entry.used
		}
	}
	return oldest
}

func (c *cache) clear() {
	for s := range c.textures {
		c.drop(s)
	}
}

func (c *cache) drop(s sprite) {
	destroy(c.textures[s].Texture)
	delete(c.textures, s)
}

// destroy frees a texture or renderer. The binding would leak a copy of SDL's
// last error message each time, however old that is.
func destroy(resource interface{ Destroy() error }) {
	sdl.ClearError()
	_ = resource.Destroy() // nothing can be done about a failure
}
