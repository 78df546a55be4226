package scene

import (
	"image"
	"strings"
	"testing"

	"snake/internal/world"
)

func TestLabelsAreLegibleTogether(t *testing.T) {
	for _, view := range views() {
		for _, fit := range []Fit{Stretched, Framed} {
			c := begin(view)
			c.Board(world.New(world.Walls(16, 16), 1), fit)
			c.ScoreLine("Score 5")
			c.Badge("Muted")
			c.Banner("Round 2")
			c.Hint("Arrows or WASD: steer", "Space: pause", "Esc: menu", "F11: full screen")
			for _, text := range []string{"Score 5", "Muted", "Round 2"} {
				written(t, c, text)
			}
			wantLegible(t, c, c.window())
		}
	}
}

func TestLabelsStayOffAFramedBoard(t *testing.T) {
	for name, draw := range map[string]func(*Canvas){
		"score line": func(c *Canvas) { c.ScoreLine("Score 5") },
		"status":     func(c *Canvas) { c.Status("Paused") },
		"hint":       func(c *Canvas) { c.Hint("Space: pause", "Esc: menu") },
		"standings":  func(c *Canvas) { c.Standings([]Standing{{Text: "0"}, {Text: "1"}}) },
	} {
		for _, view := range views() {
			c := begin(view)
			board := c.place(&world.Board{Columns: 10, Rows: 40}, Framed).area
			draw(c)
			wantLegible(t, c, c.window())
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
		c := begin(View{Pixels: image.Pt(700, 700).Mul(scale), Scale: float64(scale)})
		c.ScoreLine("Size 5")
		plate := written(t, c, "Size 5")
		if plate.TextSize != 28*scale || plate.Fill != c.theme.Plate || plate.Fade != c.theme.PlateFade || plate.Rect.Min.Y != 8*scale {
			t.Errorf("at a scale of %d: %+v", scale, plate)
		}
	}
}

func TestANoticeShowsALongPathWhole(t *testing.T) {
	message := "cannot save " + strings.Repeat("/a-long-folder", 12) + " today"
	for _, view := range views() {
		c := begin(view)
		c.Notice(message)
		box, shown := c.Scene().Shapes[0].Rect, ""
		for _, shape := range c.Scene().Shapes {
			shown += shape.Text
		}
		if strings.ReplaceAll(shown, " ", "") != strings.ReplaceAll(message, " ", "") || !box.In(c.window()) {
			t.Errorf("%v: %q in %v", view, shown, box)
		}
		wantLegible(t, c, box)
	}
}

func TestAnEndlessNoticeIsCutShort(t *testing.T) {
	for _, view := range views() {
		c := begin(view)
		c.Notice(strings.Repeat("and so on ", 500))
		written(t, c, "…")
		wantLegible(t, c, c.window())
	}
}

func TestStandingsRunLeftToRightAndGreyTheFallen(t *testing.T) {
	skins := rivalSkins()
	for _, view := range views() {
		c := begin(view)
		c.reserveStrip()
		c.Standings([]Standing{
			{Skin: skins[0], Text: "10/10"}, {Skin: skins[1], Text: "9/10", Out: true}, {Skin: skins[2], Text: "8/10"}, {Skin: skins[3], Text: "7/10"},
		})
		x := 0
		for _, text := range []string{"1", "10/10", "2", "9/10", "3", "8/10", "4", "7/10"} {
			next := centre(written(t, c, text).Rect).X
			if next <= x {
				t.Errorf("%v: %q is out of order", view, text)
			}
			x = next
		}
		if written(t, c, "1").Fill != skins[0].Head || written(t, c, "2").Fill == skins[1].Head {
			t.Errorf("%v: the wrong rival is grey", view)
		}
		wantLegible(t, c, rectAt(0, 0, view.Pixels.X, c.strip))
	}
}

func TestAboveAFramedBoardTheScoreLineIsBareText(t *testing.T) {
	c := begin(usualView())
	c.place(&world.Board{Columns: 10, Rows: 10}, Framed)
	c.ScoreLine("Score 5")
	if line := written(t, c, "Score 5"); line.Fill.A != 0 || line.Ink != c.theme.Text || line.Rect != centred(rectAt(0, 0, 700, c.strip), line.Rect.Dx(), line.Rect.Dy()) {
		t.Errorf("got %+v in a strip of %d", line, c.strip)
	}
}

func TestHintsThatCannotShareALineReadDownwards(t *testing.T) {
	c, first, second := begin(views()[0]), "Arrows or WASD or IJKL: steer the snake", "Escape: open the menu of games"
	c.Hint(first, second)
	if upper, lower := written(t, c, first).Rect, written(t, c, second).Rect; upper.Max.Y != lower.Min.Y {
		t.Errorf("%v is not just above %v", upper, lower)
	}
}

func TestLabelsGrowWithTheDensity(t *testing.T) {
	for name, draw := range map[string]func(*Canvas, string){
		"hint":   func(c *Canvas, text string) { c.Hint(text) },
		"notice": func(c *Canvas, text string) { c.Notice(text) },
		"status": (*Canvas).Status, "badge": (*Canvas).Badge, "banner": (*Canvas).Banner,
	} {
		plain, dense := begin(usualView()), begin(View{Pixels: image.Pt(1400, 1400), Scale: 2})
		draw(plain, "Text")
		draw(dense, "Text")
		if small, large := written(t, plain, "Text").TextSize, written(t, dense, "Text").TextSize; large != 2*small {
			t.Errorf("the %s goes from %d to %d", name, small, large)
		}
	}
}
