package kit

import (
	"testing"

	"snake/internal/text/typeface"
)

func TestMiddleLetsAPictureGrowAndThenCentresIt(t *testing.T) {
	picture := Named("picture", Picture{Tallest: 0.25})
	l := Page{Body: Named("body", Middle(picture))}.Lay(viewOf(700, 700), typeface.New(), Cursor{})
	body, got := l.Area("body"), l.Area("picture")
	above, below := got.Min.Y-body.Min.Y, body.Max.Y-got.Max.Y
	if got.Dy() != got.Dx()/4 || above < 100 || max(above-below, below-above) > 1 {
		t.Errorf("the picture lies at %v in %v", got, body)
	}
}

func TestInATallWindowTheSideFollowsAShortBodyAndGrows(t *testing.T) {
	page := Page{Body: Column(buttons(2)...), Side: Named("side", Picture{Height: 2, Tallest: 0.5})}
	l := page.Lay(viewOf(480, 800), typeface.New(), Cursor{})
	side := l.Area("side")
	if side.Min.Y != l.Controls[1].Rect.Max.Y+l.Gap || side.Dy() != side.Dx()/2 {
		t.Errorf("the side lies at %v, below %v", side, l.Controls[1].Rect)
	}
}
