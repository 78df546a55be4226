package widget

import (
	"image"
	"testing"

	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
)

// everyKind is a panel with a row of each kind.
func everyKind() Panel {
	return Panel{Title: "Title", Footer: "Footer", Rows: []Row{
		{Kind: Item, Label: "Item", Values: []string{"blurb"}},
		{Kind: Choice, Label: "A choice with a long name", Values: []string{"value"}},
		{Kind: Slots, Label: "Slots", Values: []string{"first", ""}},
		{Kind: Heading, Label: "Heading", Values: []string{"column"}, Widths: []float64{90}},
		{Kind: Entry, Label: "Entry", Values: []string{"figure"}, Widths: []float64{90}, Marked: true},
		{Kind: Note, Label: "Note"},
	}}
}

func drawPanel(view scene.View, p Panel) (c *scene.Canvas, card image.Rectangle) {
	c = scenetest.Begin(view)
	p.Draw(c)
	return c, scenetest.Filled(c, c.Theme().Surface)[0].Rect
}

func TestAPanelShowsAllItsTextOnItsCard(t *testing.T) {
	for _, view := range scenetest.Views() {
		p := everyKind()
		c, card := drawPanel(view, p)
		for _, text := range []string{"Title", "blurb", "◄", "value", "►", "first", "–", "column", "figure", "Footer"} {
			scenetest.Written(t, c, text)
		}
		for _, row := range p.Rows {
			scenetest.Written(t, c, row.Label)
		}
		if !card.In(c.Window()) || card != scene.Centred(c.Window(), card.Dx(), card.Dy()) ||
			scenetest.Written(t, c, "Entry").Ink != c.Theme().Accent {
			t.Errorf("%v: the card is at %v, and its marked row is %+v", view, card, scenetest.Written(t, c, "Entry"))
		}
		scenetest.WantLegible(t, c, card)
	}
}

func TestTheSelectionAloneIsLit(t *testing.T) {
	for text, target := range map[string]Target{"Item": {0, WholeRow}, "value": {1, 0}, "first": {2, 0}, "–": {2, 1}} {
		p := everyKind()
		p.Selected = target
		c, _ := drawPanel(scenetest.UsualView(), p)
		lit, label := scenetest.Filled(c, c.Theme().Accent), scenetest.Written(t, c, text)
		if len(lit) != 1 || !scenetest.Centre(label.Rect).In(lit[0].Rect) || label.Ink != c.Theme().AccentInk {
			t.Errorf("%+v is not lit by %+v", label, lit)
		}
	}
}

func TestTheMouseFindsWhatIsDrawn(t *testing.T) {
	targets := map[string]Target{
		"Item": {0, WholeRow}, "◄": {1, 0}, "value": {1, 1}, "►": {1, 2}, "Slots": {2, WholeRow}, "–": {2, 1},
	}
	for _, view := range scenetest.Views() {
		p := everyKind()
		c, _ := drawPanel(view, p)
		for _, text := range []string{"Title", "Item", "◄", "value", "►", "Slots", "–", "Entry", "Note"} {
			want, isTarget := targets[text]
			got, ok := p.TargetAt(scenetest.Centre(scenetest.Written(t, c, text).Rect), view, c.Font())
			if ok != isTarget || got != want {
				t.Errorf("%v: %q is %+v, %v", view, text, got, ok)
			}
		}
	}
}

func TestAPanelDimsTheBoardUnlessItIsAside(t *testing.T) {
	for _, undimmed := range []bool{false, true} {
		c, _ := drawPanel(scenetest.UsualView(), Panel{Title: "Title", Undimmed: undimmed})
		if corner := scenetest.StyleAt(c.Scene().Shapes, image.Point{}); (corner.Fade > 0) == undimmed {
			t.Errorf("undimmed: %v, and the corner is %+v", undimmed, corner)
		}
	}
}

func TestAPanelKeepsClearOfACrash(t *testing.T) {
	for y := 0; y < 700; y += 50 {
		p := everyKind()
		p.Avoid = scene.RectAt(300, y, 100, 100)
		c, card := drawPanel(scenetest.UsualView(), p)
		if card.Overlaps(p.Avoid) {
			t.Errorf("%v covers %v", card, p.Avoid)
		}
		scenetest.WantLegible(t, c, c.Window())
	}
}

func TestAPanelWithNoRoomStaysInTheWindow(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {2, 2}, {1, 80}, {80, 1}} {
		c := scenetest.Begin(scene.View{Pixels: size, Scale: 1})
		everyKind().Draw(c)
		for _, shape := range c.Scene().Shapes {
			if !shape.Rect.In(c.Window().Inset(-2)) {
				t.Errorf("%v: a shape at %v", size, shape.Rect)
			}
		}
	}
}
