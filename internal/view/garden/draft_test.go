package garden

import (
	"image"
	"slices"
	"testing"

	"snake/internal/modes/puzzle"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
)

func TestAThumbnailShowsAPuzzleAsItStarts(t *testing.T) {
	for row, burrowIsShut := range map[string]bool{"#SaE#": true, "#SfE#": true, "#SkE#": false} {
		drawn, err := puzzle.Parse([]byte("version: 2\ngame: puzzle\n#####\n"+row+"\n#####\n"), "row")
		if err != nil {
			t.Fatal(err)
		}
		var art Art
		c := scenetest.Begin(scenetest.UsualView())
		NewLook(&art, false).Thumbnail(look.DraftSnapshot(drawn.Draft(), look.Lawn))(c, image.Rect(0, 0, 200, 120))
		picture, _ := c.Frame(0)
		shows := func(style scene.Style) bool {
			return slices.ContainsFunc(picture.Shapes, func(s scene.Shape) bool { return s.Style == style })
		}
		colours := paletteOf(c.Theme().Name, look.Lawn)
		colours.makeCountable()
		burrow, _ := look.PuzzleItem(puzzle.Burrow)
		burrow.Kind = look.ClosedBurrow
		if got := shows(styleOf(&art.items, colours.itemKey(burrow))); got != burrowIsShut {
			t.Errorf("%s: the burrow is shut: %v", row, got)
		}
		if !shows(styleOf(&art.coils, coil{colours.solo})) {
			t.Errorf("%s: the snake is not coiled", row)
		}
	}
}
