package game

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/player/settings"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

func withLook(look settings.Look, motion bool) func(*Config) {
	return func(c *Config) { c.Settings.Look, c.Settings.Motion = look, motion }
}

func (p *player) seesGarden() bool {
	return slices.ContainsFunc(p.shapes(), func(s scene.Shape) bool { return s.Drawing != nil })
}

// movesAt reports whether the picture will change by itself, so long after the last input or tick.
func (p *player) movesAt(after time.Duration) bool {
	p.Draw(p.canvas)
	_, moving := p.canvas.Frame(p.ui.Clock + after)
	return moving
}

func TestAutoKeepsBlocksOnlyForBoardsThatFillTheWindow(t *testing.T) {
	for _, mode := range match.Modes() {
		fillsWindow := mode.Kind().Needs == match.NeedsGrid
		for look, want := range map[settings.Look]bool{
			settings.AutoLook: !fillsWindow, settings.Garden: true, settings.Blocks: false,
		} {
			p := newPlayer(t, mode, withLook(look, true))
			p.begin()
			p.run(4)
			if p.seesGarden() != want || p.movesAt(0) != want {
				t.Errorf("%s with look %s: garden %v, moving %v", mode, look, p.seesGarden(), p.movesAt(0))
			}
		}
	}
	if !newPlayer(t, match.Classic, func(c *Config) { c.Start = route.Demo{} }).seesGarden() {
		t.Error("the demo is not in the garden")
	}
}

func TestTheLookChangesNoRule(t *testing.T) {
	for _, mode := range match.Modes() {
		var first *replay.Replay
		for _, tweak := range []func(*Config){
			withLook(settings.Blocks, true), withLook(settings.Garden, true), withLook(settings.Garden, false),
		} {
			p, random := newPlayer(t, mode, tweak), rand.New(rand.NewPCG(1, 1))
			p.delay = 20 * time.Millisecond
			p.begin()
			for range 200 {
				if p.own().Phase != screen.Ended {
					p.press([]string{"Up", "Down", "Left", "Right"}[random.IntN(4)])
					p.movesAt(0)
					p.run(random.IntN(3))
				}
			}
			if got := replay.Of(p.board()); first == nil {
				first = got
			} else if !reflect.DeepEqual(got, first) || got.Steps < 5 {
				t.Errorf("%s: %+v is not %+v", mode, got, first)
			}
		}
	}
}

func TestWithoutMotionNothingMovesBetweenSteps(t *testing.T) {
	p := newPlayer(t, match.Walls, withLook(settings.Garden, false))
	p.press("Right")
	for p.Pace() > 0 {
		p.run(1)
		if p.movesAt(0) {
			t.Fatalf("it moves after step %d", p.board().Steps())
		}
	}
}

func TestAWinIsCelebratedAndThenRests(t *testing.T) {
	p := newPlayer(t, match.Maze, func(c *Config) { c.Start = routeToMaze(ring(t, "Ring", "1")) })
	p.press("Right")
	p.run(100)
	if !p.movesAt(time.Second) || p.movesAt(2*time.Second) || !p.hasEmblem() {
		t.Errorf("moving after a second: %v; after two: %v", p.movesAt(time.Second), p.movesAt(2*time.Second))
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
func (p *player) hasEmblem() bool {
	shapes := p.shapes()
	card := slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Fill == p.canvas.Theme().Surface })
	return card >= 0 && shapes[card+1].Drawing != nil && shapes[card+1].Rect.In(shapes[card].Rect)
}
