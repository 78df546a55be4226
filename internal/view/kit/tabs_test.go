package kit

import (
	"image"
	"slices"
	"testing"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

func TestANarrowTabShowsOnlyItsIcon(t *testing.T) {
	const title = "A title that needs much room"
	for width, wantTitle := range map[int]bool{320: false, 1280: true} {
		view := viewOf(width, 480)
		hasIcon := false
		icons := map[int]scene.Picture{1: func(*scene.Canvas, image.Rectangle) { hasIcon = true }}
		page := Page{Tabs: &Tabs{Titles: []string{"First", title}, Icons: icons}}
		shapes := drawn(page.Lay(view, typeface.New(), Cursor{}), view).Scene().Shapes
		hasTitle := slices.ContainsFunc(shapes, func(s scene.Shape) bool { return s.Text == title })
		if !hasIcon || hasTitle != wantTitle {
			t.Errorf("at %d pixels: icon %v, title %v", width, hasIcon, hasTitle)
		}
	}
}
