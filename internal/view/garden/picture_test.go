package garden

import (
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

func TestAMinimapGivesEachPairOfPortalsItsColour(t *testing.T) {
	level, err := maze.Parse([]byte("S......\n.1...2.\n.......\n.......\n.2...1.\n.......\n"), "pairs")
	if err != nil {
		t.Fatal(err)
	}
	colours := paletteOf("", look.Night)
	plan := minimap(level.Board(), colours)
	whole := image.Rect(0, 0, plan.Columns, plan.Rows)
	for pair, ends := range [][2]world.Cell{{{X: 1, Y: 1}, {X: 5, Y: 4}}, {{X: 5, Y: 1}, {X: 1, Y: 4}}} {
		for _, end := range ends {
			if got, want := plan.Tile(end.X, end.Y, whole).Fill, colours.portalColour(pair); got != want {
				t.Errorf("the portal at %v is %v, want %v", end, got, want)
			}
		}
	}
}

func TestAHugeMazeKeepsItsMosaicFromStepToStep(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".#", 128)}, 256)
	game := look.Game{Move: &look.Move{After: look.Sketch(rows)}}
	l := NewLook(&Art{}, false)
	mosaic := func() *scene.Mosaic {
		c := scenetest.Begin(scenetest.UsualView())
		l.Draw(c, game)
		shapes := c.Scene().Shapes
		return shapes[slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Mosaic != nil })].Mosaic
	}
	if first := mosaic(); mosaic() != first {
		t.Error("the mosaic was made again, so the whole board would be repainted")
	}
}
