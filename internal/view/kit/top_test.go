package kit

import (
	"testing"

	"snake/internal/text/typeface"
)

func TestTheTopStaysInViewWhileTheBodyScrolls(t *testing.T) {
	page := Page{Top: Named("top", Label("Top")), Body: Column(buttons(30)...)}
	font := typeface.New()
	atStart := page.Lay(viewOf(320, 240), font, Cursor{})
	atEnd := page.Lay(viewOf(320, 240), font, Cursor{ID: "Button 29"})
	top := atStart.Area("top")
	if top.Empty() || top != atEnd.Area("top") || top.Max.Y > atStart.Controls[0].Rect.Min.Y {
		t.Errorf("the top lies at %v, and then at %v", top, atEnd.Area("top"))
	}
}
