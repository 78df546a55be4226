package garden

import (
	"image/color"
	"math"
	"testing"

	"snake/internal/view/theme"
	"snake/internal/world"
)

// contrast is the ratio that WCAG defines.
func contrast(a, b color.RGBA) float64 {
	luminance := func(c color.RGBA) float64 {
		linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestEveryThemeCanBeRead(t *testing.T) {
	for _, plain := range theme.All() {
		theme, p := Dress(plain), paletteOf(plain.Name)
		for _, text := range []color.RGBA{theme.Text, theme.Quiet, theme.Accent} {
			if least := min(contrast(text, theme.Board), contrast(text, theme.Surface)); least < 4.5 {
				t.Errorf("%s: text in %v has a contrast of %.1f", theme.Name, text, least)
			}
		}
		things := []color.RGBA{p.apple, p.stone, p.portal, p.solo.body}
		for snake := range world.MaxSnakes {
			things = append(things, rivalSkin(snake).body)
		}
		for _, thing := range things {
			if got := contrast(thing, p.floor[1]); got < 2.9 {
				t.Errorf("%s: %v has a contrast of %.1f with the lawn", theme.Name, thing, got)
			}
		}
	}
}

func TestRivalsDifferWithoutColour(t *testing.T) {
	seen := map[marking]bool{}
	for snake := range world.MaxSnakes {
		seen[rivalSkin(snake).marking] = true
	}
	if len(seen) != world.MaxSnakes {
		t.Errorf("only %d markings", len(seen))
	}
}
