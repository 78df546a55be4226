package blocks

import (
	"image"
	"testing"

	"snake/internal/text/typeface"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/view/theme"
	"snake/internal/view/widget"
	"snake/internal/world"
)

func TestLabelsAreLegibleTogether(t *testing.T) {
	for _, view := range scenetest.Views() {
		for _, stretched := range []bool{true, false} {
			c := scenetest.Begin(view)
			new(Look).drawWorld(c, look.Game{World: world.New(world.Walls(16, 16), 1), Stretched: stretched})
			drawScoreLine(c, "Score 5")
			widget.Badge(c, "Muted")
			widget.Banner(c, "Round 2", c.Theme().Accent)
			widget.Hint(c, "Arrows or WASD: steer", "Esc: menu")
			for _, text := range []string{"Score 5", "Muted", "Round 2"} {
				scenetest.Written(t, c, text)
			}
			scenetest.WantLegible(t, c, c.Window())
		}
	}
}

func TestLabelsStayOffAFramedBoard(t *testing.T) {
	for name, draw := range map[string]func(*scene.Canvas){
		"score line": func(c *scene.Canvas) { drawScoreLine(c, "Score 5") },
		"status":     func(c *scene.Canvas) { widget.Status(c, "Paused") },
		"hint":       func(c *scene.Canvas) { widget.Hint(c, "Space: pause", "Esc: menu") },
		"standings":  func(c *scene.Canvas) { new(Look).drawStandings(c, []look.Standing{{Text: "0"}, {Text: "1"}}) },
	} {
		for _, view := range scenetest.Views() {
			c := scenetest.Begin(view)
			board := placeBoard(c, &world.Board{Columns: 10, Rows: 40}, false).area
			draw(c)
			scenetest.WantLegible(t, c, c.Window())
			for _, shape := range c.Scene().Shapes {
				if shape.Rect.Max.Y > board.Min.Y && shape.Rect.Min.Y < board.Max.Y {
					t.Errorf("%v: the %s is at %v, and the board at %v", view, name, shape.Rect, board)
				}
			}
		}
	}
}

func TestTheScoreLineIsAPlateThatGrowsWithTheDensity(t *testing.T) {
	for scale := 1; scale <= 2; scale++ {
		c := scenetest.Begin(scene.View{Pixels: image.Pt(700, 700).Mul(scale), Scale: float64(scale)})
		drawScoreLine(c, "Size 5")
		plate := scenetest.Written(t, c, "Size 5")
		themed := plate.Fill == c.Theme().Plate && plate.Fade == c.Theme().PlateFade
		if !themed || plate.TextSize != 28*scale || plate.Rect.Min.Y != 8*scale {
			t.Errorf("at a scale of %d: %+v", scale, plate)
		}
	}
}

func TestStandingsRunLeftToRightAndGreyTheFallen(t *testing.T) {
	skins := rivalSkins()
	for _, view := range scenetest.Views() {
		c := scenetest.Begin(view)
		c.ReserveTopStrip()
		new(Look).drawStandings(c, []look.Standing{
			{Text: "10/10"}, {Text: "9/10", Out: true}, {Text: "8/10"}, {Text: "7/10"},
		})
		x := 0
		for _, text := range []string{"1", "10/10", "2", "9/10", "3", "8/10", "4", "7/10"} {
			next := scenetest.Centre(scenetest.Written(t, c, text).Rect).X
			if next <= x {
				t.Errorf("%v: %q is out of order", view, text)
			}
			x = next
		}
		if scenetest.Written(t, c, "1").Fill != skins[0].Head || scenetest.Written(t, c, "2").Fill == skins[1].Head {
			t.Errorf("%v: the wrong rival is grey", view)
		}
		scenetest.WantLegible(t, c, view.TopStrip())
	}
}

func TestAboveAFramedBoardTheScoreLineIsBareText(t *testing.T) {
	c := scenetest.Begin(scenetest.UsualView())
	placeBoard(c, &world.Board{Columns: 10, Rows: 10}, false)
	drawScoreLine(c, "Score 5")
	line := scenetest.Written(t, c, "Score 5")
	centred := scene.Centred(c.View().TopStrip(), line.Rect.Dx(), line.Rect.Dy())
	if line.Fill.A != 0 || line.Ink != c.Theme().Text || line.Rect != centred {
		t.Errorf("got %+v in a strip of %d", line, c.View().Strip())
	}
}

func TestOpaqueScoreLineHidesNoCell(t *testing.T) {
	c := scene.NewCanvas(typeface.New())
	c.Begin(scenetest.UsualView(), theme.Named(theme.HighContrast))
	board := placeBoard(c, &world.Board{Columns: 16, Rows: 16}, true)
	drawScoreLine(c, "Size 5   High score 12")
	if plate := c.Scene().Shapes[0]; plate.Fade != 0 || plate.Rect.Overlaps(board.area) {
		t.Errorf("the plate is %+v, over a board at %v", plate, board.area)
	}
}
