package theme_test

import (
	"testing"

	"snake/internal/view/scene/scenetest"
	"snake/internal/view/theme"
)

func TestMenusAreLegible(t *testing.T) {
	for _, colours := range theme.All() {
		least := min(
			scenetest.Contrast(colours.Quiet, colours.Surface),
			scenetest.Contrast(colours.Accent, colours.Surface),
			scenetest.Contrast(colours.AccentInk, colours.Accent),
		)
		if least < 4.5 {
			t.Errorf("%s has faint text", colours.Name)
		}
	}
}

func TestEveryThemeIsFoundByItsName(t *testing.T) {
	for _, colours := range theme.All() {
		if theme.Named(colours.Name) != colours {
			t.Errorf("%s has the name of another theme", colours.Title)
		}
	}
}
