package game

import (
	"image"
	"image/color"
	"testing"

	"snake/internal/modes/match"
	"snake/internal/player/settings"
)

// blockColours is the colour of each block of a snake, by its place in the window.
func (p *player) blockColours() map[image.Rectangle]color.RGBA {
	colours := map[image.Rectangle]color.RGBA{}
	for _, shape := range p.shapes() {
		if shape.Bare {
			colours[shape.Rect] = shape.Fill
		}
	}
	return colours
}

func TestClassicsGreensFlashNoFasterThanIsSafe(t *testing.T) {
	for _, tc := range []struct {
		speed  int
		motion bool
		swaps  int
	}{{6, true, 4}, {7, true, 0}, {8, true, 0}, {6, false, 0}} {
		atSpeed := func(c *Config) { c.Settings.Speed = tc.speed }
		p := newPlayer(t, match.Classic, withLook(settings.AutoLook, tc.motion), atSpeed)
		p.begin()
		p.run(6)
		for range 3 {
			before := p.blockColours()
			p.run(1)
			swaps := 0
			blocksOf := map[color.RGBA]int{}
			for place, colour := range p.blockColours() {
				blocksOf[colour]++
				if old, wasThere := before[place]; wasThere && old != colour {
					swaps++
				}
			}
			if swaps != tc.swaps || len(blocksOf) != 2 {
				t.Errorf("%+v: %d cells changed, and the colours are %v", tc, swaps, blocksOf)
			}
		}
	}
}
