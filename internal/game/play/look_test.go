package play_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/player/settings"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

func seesGarden(p *gametest.Player) bool {
	return slices.ContainsFunc(p.Shapes(), func(s scene.Shape) bool { return s.Drawing != nil })
}

// movesAt reports whether the picture will change by itself, so long after the last input or tick.
func movesAt(p *gametest.Player, after time.Duration) bool {
	p.Draw(p.Canvas)
	_, moving := p.Canvas.Frame(p.UI.Clock + after)
	return moving
}

func TestAutoKeepsBlocksOnlyForBoardsThatFillTheWindow(t *testing.T) {
	for _, mode := range match.Modes() {
		fillsWindow := mode.Kind().Needs == match.NeedsGrid
		for look, want := range map[settings.Look]bool{
			settings.AutoLook: !fillsWindow, settings.Garden: true, settings.Blocks: false,
		} {
			p := gametest.NewPlayer(t, mode, gametest.WithLook(look, true))
			p.Begin()
			p.Run(4)
			if seesGarden(p) != want || movesAt(p, 0) != want {
				t.Errorf("%s with look %s: garden %v, moving %v", mode, look, seesGarden(p), movesAt(p, 0))
			}
		}
	}
	if !seesGarden(gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Start = route.Demo{} })) {
		t.Error("the demo is not in the garden")
	}
}

func TestTheLookChangesNoRule(t *testing.T) {
	for _, mode := range match.Modes() {
		var first *replay.Replay
		for _, tweak := range []func(*game.Config){
			gametest.WithLook(settings.Blocks, true),
			gametest.WithLook(settings.Garden, true),
			gametest.WithLook(settings.Garden, false),
		} {
			p, random := gametest.NewPlayer(t, mode, tweak), rand.New(rand.NewPCG(1, 1))
			p.Delay = 20 * time.Millisecond
			p.Begin()
			for range 200 {
				if p.Own().Phase != screen.Ended {
					p.Press([]string{"Up", "Down", "Left", "Right"}[random.IntN(4)])
					movesAt(p, 0)
					p.Run(random.IntN(3))
				}
			}
			if got := replay.Of(p.Board()); first == nil {
				first = got
			} else if !reflect.DeepEqual(got, first) || got.Steps < 5 {
				t.Errorf("%s: %+v is not %+v", mode, got, first)
			}
		}
	}
}

func TestWithoutMotionNothingMovesBetweenSteps(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls, gametest.WithLook(settings.Garden, false))
	p.Press("Right")
	for p.Pace() > 0 {
		p.Run(1)
		if movesAt(p, 0) {
			t.Fatalf("it moves after step %d", p.Board().Steps())
		}
	}
}

func TestAWinIsCelebratedAndThenRests(t *testing.T) {
	p := gametest.NewPlayer(
		t,
		match.Maze,
		func(c *game.Config) { c.Start = gametest.RouteToMaze(gametest.Ring(t, "Ring", "1")) },
	)
	p.Press("Right")
	p.Run(100)
	if !movesAt(p, time.Second) || movesAt(p, 2*time.Second) || !hasEmblem(p) {
		t.Errorf("moving after a second: %v; after two: %v", movesAt(p, time.Second), movesAt(p, 2*time.Second))
	}
}

func TestEveryThemeInTheSettingsExists(t *testing.T) {
	var names []string
	for _, theme := range theme.All() {
		names = append(names, theme.Name)
	}
	if !slices.Equal(names, settings.Themes()) {
		t.Errorf("%v are drawn, and %v can be chosen", names, settings.Themes())
	}
}

// hasEmblem reports whether a drawing lies on the panel that is open.
func hasEmblem(p *gametest.Player) bool {
	card := p.Layout().Card
	drawn := slices.IndexFunc(p.Shapes(), func(s scene.Shape) bool { return s.Rect == card })
	return slices.ContainsFunc(p.Shapes()[drawn:], func(s scene.Shape) bool { return s.Drawing != nil })
}
