package garden

import (
	"image"
	"slices"
	"testing"

	"snake/internal/view/blocks"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

// drawStrip returns the canvas, and the shapes in its top strip.
func drawStrip(l look.Look, view scene.View, game look.Game) (c *scene.Canvas, shapes []scene.Shape) {
	c = scenetest.Begin(view)
	game.World = world.New(world.Walls(18, 14), 1)
	l.Draw(c, game)
	for _, shape := range c.Scene().Shapes {
		if shape.Rect.Max.Y <= view.Strip() && !shape.Plain() {
			shapes = append(shapes, shape)
		}
	}
	return c, shapes
}

func wantApart(t *testing.T, c *scene.Canvas, shapes []scene.Shape) {
	t.Helper()
	for i, shape := range shapes {
		overlaps := func(other scene.Shape) bool { return other.Rect.Overlaps(shape.Rect) }
		if !shape.Rect.In(c.Window()) || slices.ContainsFunc(shapes[:i], overlaps) {
			t.Errorf("%v: %q at %v is not clear of the rest", c.View().Pixels, shape.Text, shape.Rect)
		}
	}
}

func TestTheStripKeepsItsTargetAndStaysLegibleWhenFull(t *testing.T) {
	art := &Art{}
	score := look.Score{Count: "123", Best: "Best 131", Note: "1ABC-DEFG-HJKM", Clock: "12:34.5", Target: "Gold at 150"}
	for name := range twistIcons() {
		score.Icons = append(score.Icons, art.TwistIcon(name, true))
	}
	for _, view := range scenetest.Views() {
		c, shapes := drawStrip(NewLook(art, false), view, look.Game{Score: score})
		for _, text := range []string{score.Count, score.Clock, score.Target} {
			scenetest.Written(t, c, text)
		}
		scenetest.WantLegible(t, c, c.Window())
		wantApart(t, c, shapes)
	}
}

func TestBothLooksShowIconsAndATargetWhereThereIsRoom(t *testing.T) {
	for _, l := range []look.Look{NewLook(&Art{}, false), new(blocks.Look)} {
		var areas []image.Rectangle
		icon := func(_ *scene.Canvas, area image.Rectangle) { areas = append(areas, area) }
		score := look.Score{Count: "3", Target: "Gold at 9", Icons: []scene.Picture{icon, icon}}
		c, _ := drawStrip(l, scenetest.UsualView(), look.Game{Score: score})
		scenetest.Written(t, c, score.Target)
		if len(areas) != 2 || areas[0].Dx() < 20 || areas[0].Overlaps(areas[1]) {
			t.Errorf("%T: the icons are at %v", l, areas)
		}
	}
}

func TestClassicDoesNotCountItsLengthInApples(t *testing.T) {
	art := &Art{}
	colours := paletteOf("", look.Night)
	apple := styleOf(&art.items, colours.itemKey(world.Item{Kind: world.Apple}))
	for skins, want := range map[look.Skins]bool{look.SoloSkin: true, look.ClassicSkin: false} {
		game := look.Game{Skins: skins, Score: look.Score{Count: "3"}}
		_, shapes := drawStrip(NewLook(art, false), scenetest.UsualView(), game)
		if got := shapes[0].Style == apple; got != want {
			t.Errorf("skins %d: an apple is shown: %v", skins, got)
		}
	}
}

func TestStandingsShowEachRoundAndFitEveryWindow(t *testing.T) {
	versus := slices.Repeat([]look.Standing{{Text: "28", Wins: 1, WinsNeeded: 3}}, 4)
	feast := append(slices.Repeat([]look.Standing{{Text: "128"}}, 4), look.Standing{Text: "1:30", Clock: true})
	for _, l := range []look.Look{NewLook(&Art{}, false), new(blocks.Look)} {
		for _, view := range scenetest.Views() {
			c, shapes := drawStrip(l, view, look.Game{Standings: feast})
			scenetest.WantLegible(t, c, c.Window())
			wantApart(t, c, shapes)

			c, shapes = drawStrip(l, view, look.Game{Standings: versus})
			wantApart(t, c, shapes)
			// Each rival has a picture, three rounds, an apple and a number.
			if len(shapes) != 4*6 || shapes[1].Style == shapes[2].Style || shapes[2].Style != shapes[3].Style {
				t.Errorf("%T, %v: a round that was won does not stand out among %d shapes", l, view.Pixels, len(shapes))
			}
		}
	}
}
