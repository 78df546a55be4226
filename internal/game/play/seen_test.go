package play_test

import (
	"slices"
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/looks"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

func TestClassicHasASkinOfItsOwn(t *testing.T) {
	for mode, want := range map[match.Mode]look.Skins{
		match.Classic: look.ClassicSkin,
		match.Walls:   look.SoloSkin,
		match.Versus:  look.RivalSkins,
	} {
		if got := looks.SkinsOf(mode.Kind()); got != want {
			t.Errorf("%s has %+v", mode, got)
		}
	}
}

func TestAResultLeavesTheCrashInView(t *testing.T) {
	for _, chosen := range settings.Looks() {
		// This crash is in the middle of the window, where a panel would be.
		p := gametest.NewPlayer(t, match.Maze, gametest.InLook(chosen), func(c *game.Config) {
			c.Start = gametest.RouteToMaze(gametest.Ring(t, "Ring", "9"))
			c.Settings.Motion = false
		})
		p.Press("Right")
		p.Run(9)
		p.Press("Up")
		p.Run(2) // the first is the grace
		p.Sees("You hit the wall")
		colours := *p.Canvas.Theme()
		crash := p.UI.Looks.OfMode(match.Maze).CrashArea(look.Game{World: p.Board().World}, p.UI.View, colours)
		title, shapes := p.MiddleOf("You hit the wall"), p.Shapes()
		card := slices.IndexFunc(shapes, func(s scene.Shape) bool {
			return s.Fill == colours.Surface && title.In(s.Rect)
		})
		if crash.Empty() || card < 0 || shapes[card].Rect.Overlaps(crash) {
			t.Errorf("%s: the panel is not clear of %v", chosen, crash)
		}
		if slices.ContainsFunc(shapes, func(s scene.Shape) bool { return s.Fade > 0 && s.Rect == p.Canvas.Window() }) {
			t.Errorf("%s: the board is dimmed", chosen)
		}
	}
}
