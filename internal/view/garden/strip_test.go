package garden

import (
	"image"
	"slices"
	"strings"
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

// leastSizes has the smallest text that each screen may show, in pixels.
func leastSizes() map[scene.View]int {
	return map[scene.View]int{
		{Pixels: image.Pt(320, 240), Scale: 1}:                 11,
		{Pixels: image.Pt(480, 320), Scale: 1}:                 11,
		{Pixels: image.Pt(640, 480), Scale: 1}:                 14,
		{Pixels: image.Pt(700, 700), Scale: 1}:                 14,
		{Pixels: image.Pt(480, 800), Scale: 1, ForTouch: true}: 14,
		{Pixels: image.Pt(1920, 1080), Scale: 1, ForTV: true}:  26,
	}
}

// crowdedStrips has the fullest strip of each kind, by a text that must never be left out.
func crowdedStrips() map[string]look.Game {
	long := strings.Repeat("Wide words ", 3)
	feast := slices.Repeat([]look.Standing{{Text: "128", Leading: true}}, 4)
	return map[string]look.Game{
		"Entraînement": {Score: look.Score{
			Phrases: []string{"Level", "12/15", "Score 1234"}, Label: "Entraînement", Count: "12/15",
			Title: long, Best: long, Target: long, Points: "1234", PointsLabel: "Punktzahl", Leading: true,
		}},
		"0:09": {Score: look.Score{
			Phrases: []string{"Score 123"}, Count: "123", Best: long, Note: long, Clock: "0:09", Urgent: true,
		}},
		"0:10": {Standings: append(feast, look.Standing{Text: "0:10", Clock: true, Urgent: true})},
		"":     {Standings: slices.Repeat([]look.Standing{{Text: "1288", Wins: 1, WinsNeeded: 3}}, 4)},
	}
}

func TestACrowdedStripDropsPartsAndNeverShrinksItsText(t *testing.T) {
	for _, l := range []look.Look{NewLook(&Art{}, false), new(blocks.Look)} {
		for view, least := range leastSizes() {
			for kept, game := range crowdedStrips() {
				c, shapes := drawStrip(l, view, game)
				scenetest.Written(t, c, kept)
				scenetest.WantLegible(t, c, view.TopStrip())
				for _, shape := range shapes {
					if shape.Text != "" && shape.TextSize < least {
						t.Errorf("%T, %v: %q is %d pixels high", l, view.Pixels, shape.Text, shape.TextSize)
					}
				}
			}
		}
	}
}

func TestALeaderAndTheLastSecondsEachAddOneMark(t *testing.T) {
	games := func(leading, urgent bool) []look.Game {
		clock := look.Standing{Text: "0:09", Clock: true, Urgent: urgent}
		return []look.Game{
			{Standings: []look.Standing{{Text: "3", Leading: leading}, {Text: "2"}, clock}},
			{Score: look.Score{Phrases: []string{"3"}, Count: "3", Clock: "0:09", Leading: leading, Urgent: urgent}},
		}
	}
	for _, l := range []look.Look{NewLook(&Art{}, false), new(blocks.Look)} {
		drawn := func(game look.Game) (*scene.Canvas, []scene.Shape) {
			return drawStrip(l, scenetest.UsualView(), game)
		}
		for i, game := range games(false, false) {
			_, plain := drawn(game)
			if _, crowned := drawn(games(true, false)[i]); len(crowned) != len(plain)+1 {
				t.Errorf("%T, game %d: there is no crown", l, i)
			}
			if c, _ := drawn(games(false, true)[i]); len(scenetest.Filled(c, c.Theme().Alert)) != 1 {
				t.Errorf("%T, game %d: the clock does not stand out", l, i)
			}
		}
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
