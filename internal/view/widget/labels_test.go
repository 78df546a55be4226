package widget

import (
	"strings"
	"testing"

	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
)

func TestANoticeShowsALongPathWhole(t *testing.T) {
	message := "cannot save " + strings.Repeat("/a-long-folder", 12) + " today"
	for _, view := range scenetest.Views() {
		c := scenetest.Begin(view)
		Notice(c, message)
		box, shown := c.Scene().Shapes[0].Rect, ""
		for _, shape := range c.Scene().Shapes {
			shown += shape.Text
		}
		if strings.ReplaceAll(shown, " ", "") != strings.ReplaceAll(message, " ", "") || !box.In(c.Window()) {
			t.Errorf("%v: %q in %v", view, shown, box)
		}
		scenetest.WantLegible(t, c, box)
	}
}

func TestAnEndlessNoticeIsCutShort(t *testing.T) {
	for _, view := range scenetest.Views() {
		c := scenetest.Begin(view)
		Notice(c, strings.Repeat("and so on ", 500))
		scenetest.Written(t, c, "…")
		scenetest.WantLegible(t, c, c.Window())
	}
}

func TestHintsThatCannotShareALineReadDownwards(t *testing.T) {
	c := scenetest.Begin(scenetest.Views()[0])
	first := "Arrows or WASD or IJKL: steer the snake"
	second := "Escape: open the menu of games"
	Hint(c, first, second)
	upper, lower := scenetest.Written(t, c, first).Rect, scenetest.Written(t, c, second).Rect
	if upper.Max.Y != lower.Min.Y {
		t.Errorf("%v is not just above %v", upper, lower)
	}
}

func TestLabelsGrowWithTheDensity(t *testing.T) {
	for name, draw := range map[string]func(*scene.Canvas, string){
		"hint":   func(c *scene.Canvas, text string) { Hint(c, text) },
		"notice": func(c *scene.Canvas, text string) { Notice(c, text) },
		"banner": func(c *scene.Canvas, text string) { Banner(c, text, c.Theme().Accent) },
		"status": Status,
		"badge":  Badge,
	} {
		plain, dense := scenetest.Begin(scenetest.UsualView()), scenetest.Begin(scenetest.DenseView())
		draw(plain, "Text")
		draw(dense, "Text")
		small, large := scenetest.Written(t, plain, "Text").TextSize, scenetest.Written(t, dense, "Text").TextSize
		if large != 2*small {
			t.Errorf("the %s goes from %d to %d", name, small, large)
		}
	}
}

func TestHintsInAStripKeepTheirGapsAtAnyLength(t *testing.T) {
	for length := range 30 {
		c := scenetest.Begin(scenetest.Views()[0])
		c.ReserveStrips()
		Hint(c, "Arrows: "+strings.Repeat("m", length), "Esc: menu")
		line := c.Scene().Shapes[0].Text
		if strings.Contains(line, "Esc") && !strings.Contains(line, phraseGap) {
			t.Errorf("the hints run together: %q", line)
		}
	}
}
