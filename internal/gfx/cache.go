package gfx

import (
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/scene"
	"snake/internal/typeface"
)

// cache keeps the texture of each sprite, so that it is drawn only once.
type cache struct {
	renderer *sdl.Renderer
	font     *typeface.Font
	textures map[sprite]*sdl.Texture
}

func (c *cache) texture(s sprite) (*sdl.Texture, error) {
	if texture, ok := c.textures[s]; ok {
		return texture, nil
	}
	texture, err := s.texture(c.renderer, c.font)
	if err == nil {
		c.textures[s] = texture
	}
	return texture, err
}

// prune drops the text and panels that have left the screen. Cells stay: they
// are few and small, and come back within a step or two.
func (c *cache) prune(shown *scene.Scene) {
	const largestCell = 128 * 128
	for s := range c.textures {
		if (s.Text != "" || s.size.X*s.size.Y > largestCell) && !shows(shown, s) {
			c.drop(s)
		}
	}
}

func shows(shown *scene.Scene, s sprite) bool {
	for i := len(shown.Shapes) - 1; i >= 0; i-- { // text lies on top
		if spriteOf(&shown.Shapes[i], shown.Background) == s {
			return true
		}
	}
	return false
}

func (c *cache) clear() {
	for s := range c.textures {
		c.drop(s)
	}
}

func (c *cache) drop(s sprite) {
	destroy(c.textures[s])
	delete(c.textures, s)
}

// destroy frees a texture or renderer. The binding would leak a copy of SDL's
// last error message each time, however old that is.
func destroy(resource interface{ Destroy() error }) {
	sdl.ClearError()
	_ = resource.Destroy() // nothing can be done about a failure
}
