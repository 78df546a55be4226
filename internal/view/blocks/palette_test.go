package blocks

import (
	"image/color"
	"testing"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/view/theme"
)

func TestColourBlindThemeNeedsNoHue(t *testing.T) {
	p := colourBlindPalette()
	floor := theme.Named(theme.ColourBlind).Board
	if p.apple.Form == scene.Box {
		t.Error("the food has the snake's form")
	}
	contrast := scenetest.Contrast
	for _, skin := range []Skin{p.classic, p.solo} {
		for _, body := range skin.Body {
			if contrast(skin.Head, body) < 3 || contrast(body, floor) < 3 || contrast(p.apple.Fill, body) < 2 {
				t.Errorf("%v is too close in brightness to the head, board or food", body)
			}
		}
	}
}

func TestEveryThemeHasSnakesOfItsOwn(t *testing.T) {
	seen := map[Skin]bool{}
	for _, colours := range theme.All() {
		p := paletteOf(&colours)
		if seen[p.classic] || seen[p.solo] {
			t.Errorf("%s is like another theme", colours.Title)
		}
		seen[p.classic] = true
		seen[p.solo] = true
	}
}

func TestHighContrastIsHigh(t *testing.T) {
	colours := theme.Named(theme.HighContrast)
	p := paletteOf(&colours)
	for name, c := range map[string]color.RGBA{
		"wall": colours.Wall, "apple": p.apple.Edge, "head": p.solo.Head, "quiet text": colours.Quiet,
	} {
		if ratio := scenetest.Contrast(c, colours.Board); ratio < 10 {
			t.Errorf("%s has a contrast of %.1f", name, ratio)
		}
	}
}

func TestEachChoiceOfSkinsIsDifferent(t *testing.T) {
	colours := theme.Default()
	for skins, want := range map[look.Skins]Skin{
		look.ClassicSkin: defaultPalette().classic,
		look.SoloSkin:    defaultPalette().solo,
		look.RivalSkins:  RivalSkins(&colours)[0],
	} {
		if got := skinsOf(skins, &colours)[0]; got != want {
			t.Errorf("choice %d begins with %+v", skins, got)
		}
	}
}
