package gfx

import (
	"cmp"
	"slices"

	"snake/internal/view/scene"
)

// leastSpare is the number of pixels that may always be kept for sprites that are off the screen.
const leastSpare = 1 << 18

// cache keeps the pixels of each sprite, so that it is drawn only once.
type cache struct {
	sprites map[sprite]*cached
	frame   int  // counts up with each frame that is drawn
	grown   bool // a sprite was added since the cache was last pruned
	made    int  // how many sprites have been added in all
}

// cached is a sprite's pixels, either as textures or as runs.
type cached struct {
	pages []page
	runs  *runImage
	used  int // the last frame that needed it
}

// get returns the pixels of a sprite, and builds them if they are not in the cache.
func (c *cache) get(s sprite, build func(sprite) (cached, error)) (*cached, error) {
	entry := c.sprites[s]
	if entry == nil {
		built, err := build(s)
		if err != nil {
			return nil, err
		}
		entry = &built
		c.sprites[s] = entry
		c.grown = true
		c.made++
	}
	entry.used = c.frame
	return entry, nil
}

// endFrame prunes the cache if it has grown.
func (c *cache) endFrame(shown *scene.Scene) {
	if c.grown {
		c.keep(shown.Shapes, shown)
		if shown.Preload != nil {
			c.keep(shown.Preload.Shapes, shown)
		}
		c.prune(max(leastSpare, shown.Size.X*shown.Size.Y/2))
	}
	c.grown = false
	c.frame++
}

// keep marks the sprites of some shapes as needed by this frame.
func (c *cache) keep(shapes []scene.Shape, shown *scene.Scene) {
	for i := range shapes {
		entry := c.sprites[spriteOf(&shapes[i], shown.Background)]
		if entry != nil {
			entry.used = c.frame
		}
	}
}

// prune drops the text and panels that this frame did not need. Other sprites
// come back soon, so they stay until they exceed a budget of pixels. Then those
// that have been unused for longest go first.
func (c *cache) prune(budget int) {
	var spare []sprite
	pixels := 0
	for s, entry := range c.sprites {
		switch {
		case entry.used == c.frame:
		case s.disposable():
			c.drop(s)
		default:
			spare = append(spare, s)
			pixels += s.pixels()
		}
	}
	if pixels <= budget {
		return
	}
	slices.SortFunc(spare, func(a, b sprite) int { return cmp.Compare(c.sprites[a].used, c.sprites[b].used) })
	for ; pixels > budget; spare = spare[1:] {
		pixels -= spare[0].pixels()
		c.drop(spare[0])
	}
}

func (c *cache) clear() {
	for s := range c.sprites {
		c.drop(s)
	}
}

func (c *cache) drop(s sprite) {
	destroyPages(c.sprites[s].pages)
	delete(c.sprites, s)
}
