package game

import (
	"testing"

	"snake/internal/match"
	"snake/internal/scene"
	"snake/internal/settings"
)

func TestClassicHasASkinOfItsOwn(t *testing.T) {
	theme := newPlayer(t, match.Classic).theme()
	for mode, want := range map[match.Mode]scene.Skin{
		match.Classic: theme.Classic,
		match.Walls:   theme.Arcade,
		match.Versus:  theme.Rivals[0],
	} {
		if got := newPlayer(t, mode).board().skins()[0]; got != want {
			t.Errorf("%s has %+v", mode, got)
		}
	}
}

func TestAResultLeavesTheCrashInView(t *testing.T) {
	for _, look := range settings.Looks() {
		for _, key := range []string{"Up", "Down"} {
			p := newPlayer(t, match.Walls, inLook(look), func(c *Config) { c.Settings.Motion = false })
			p.press("Right")
			p.run(3)
			p.press(key)
			p.run(100)
			p.sees("Game over")
			crash := p.board().crashArea()
			if crash.Empty() {
				t.Fatal("no crash")
			}
			for _, shape := range p.shapes() {
				if (shape.Text == "Game over" || shape.Text == "Menu") && shape.Rect.Overlaps(crash) {
					t.Errorf("%s, %s: %q lies over the crash", look, key, shape.Text)
				}
			}
		}
	}
}
