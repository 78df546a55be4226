package solo_test

import (
	"image"
	"image/color"
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
)

// blockColours is the colour of each block of a snake, by its place in the window.
func blockColours(p *gametest.Player) map[image.Rectangle]color.RGBA {
	colours := map[image.Rectangle]color.RGBA{}
	for _, shape := range p.Shapes() {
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
		atSpeed := func(c *game.Config) { c.Settings.Speed = tc.speed }
		p := gametest.NewPlayer(t, match.Classic, gametest.WithLook(settings.AutoLook, tc.motion), atSpeed)
		p.Begin()
		p.Run(6)
		for range 3 {
			before := blockColours(p)
			p.Run(1)
			swaps := 0
			blocksOf := map[color.RGBA]int{}
			for place, colour := range blockColours(p) {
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
