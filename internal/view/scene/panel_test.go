package scene

import (
	"image"
	"testing"
)

// everyKind is a panel with a row of each kind.
func everyKind() Panel {
	return Panel{Title: "Title", Footer: "Footer", Rows: []Row{
		{Kind: Item, Label: "Item", Values: []string{"blurb"}},
		{Kind: Choice, Label: "A choice with a long name", Values: []string{"value"}},
		{Kind: Slots, Label: "Slots", Values: []string{"first", ""}},
		{Kind: Heading, Label: "Heading", Values: []string{"column"}},
		{Kind: Entry, Label: "Entry", Values: []string{"figure"}, Marked: true},
		{Kind: Note, Label: "Note"},
	}}
}

func drawPanel(view View, p Panel) (c *Canvas, card image.Rectangle) {
	c = begin(view)
	c.Panel(p)
	return c, filled(c, c.theme.Surface)[0].Rect
}

func TestAPanelShowsAllItsTextOnItsCard(t *testing.T) {
	for _, view := range views() {
		p := everyKind()
		c, card := drawPanel(view, p)
		for _, text := range []string{"Title", "blurb", "◄", "value", "►", "first", "–", "column", "figure", "Footer"} {
			written(t, c, text)
		}
		for _, row := range p.Rows {
			written(t, c, row.Label)
		}
		if !card.In(c.window()) || card != centred(c.window(), card.Dx(), card.Dy()) || written(t, c, "Entry").Ink != c.theme.Accent {
			t.Errorf("%v: the card is at %v, and its marked row is %+v", view, card, written(t, c, "Entry"))
		}
		wantLegible(t, c, card)
	}
}

func TestTheSelectionAloneIsLit(t *testing.T) {
	for text, target := range map[string]Target{"Item": {0, WholeRow}, "value": {1, 0}, "first": {2, 0}, "–": {2, 1}} {
		p := everyKind()
		p.Selected = target
		c, _ := drawPanel(usualView(), p)
		lit, label := filled(c, c.theme.Accent), written(t, c, text)
		if len(lit) != 1 || !centre(label.Rect).In(lit[0].Rect) || label.Ink != c.theme.AccentInk {
			t.Errorf("%+v is not lit by %+v", label, lit)
		}
	}
}

func TestTheMouseFindsWhatIsDrawn(t *testing.T) {
	targets := map[string]Target{"Item": {0, WholeRow}, "◄": {1, 0}, "value": {1, 1}, "►": {1, 2}, "Slots": {2, WholeRow}, "–": {2, 1}}
	for _, view := range views() {
		p := everyKind()
		c, _ := drawPanel(view, p)
		for _, text := range []string{"Title", "Item", "◄", "value", "►", "Slots", "–", "Entry", "Note"} {
			want, isTarget := targets[text]
			if got, ok := p.TargetAt(centre(written(t, c, text).Rect), view, c.font); ok != isTarget || got != want {
				t.Errorf("%v: %q is %+v, %v", view, text, got, ok)
			}
		}
	}
}

func TestAPanelDimsTheBoardUnlessItIsAside(t *testing.T) {
	for _, aside := range []bool{false, true} {
		c, _ := drawPanel(usualView(), Panel{Title: "Title", Aside: aside})
		if corner := lookAt(c.Scene().Shapes, image.Point{}); (corner.Fade > 0) == aside {
			t.Errorf("aside: %v, and the corner is %+v", aside, corner)
		}
	}
}

func TestAPanelKeepsClearOfACrash(t *testing.T) {
	for y := 0; y < 700; y += 50 {
		p := everyKind()
		p.Avoid = rectAt(300, y, 100, 100)
		c, card := drawPanel(usualView(), p)
		if card.Overlaps(p.Avoid) {
			t.Errorf("%v covers %v", card, p.Avoid)
		}
		wantLegible(t, c, c.window())
	}
}

func TestAPanelWithNoRoomStaysInTheWindow(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {2, 2}, {1, 80}, {80, 1}} {
		c := begin(View{Pixels: size, Scale: 1})
		c.Panel(everyKind())
		for _, shape := range c.Scene().Shapes {
			if !shape.Rect.In(c.window().Inset(-2)) {
				t.Errorf("%v: a shape at %v", size, shape.Rect)
			}
		}
	}
}
