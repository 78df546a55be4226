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

func TestATinyThumbnailGivesEachPairOfPortalsItsColour(t *testing.T) {
	level, err := maze.Parse([]byte("S......\n.1...2.\n.......\n.......\n.2...1.\n.......\n"), "pairs")
	if err != nil {
		t.Fatal(err)
	}
	colours := paletteOf("", look.Night)
	var art Art
	c := scenetest.Begin(scenetest.UsualView())
	art.thumbnail(look.MazeSnapshot(level, look.Night))(c, image.Rect(0, 0, 7*3, 6*3))
	for pair, ends := range [][2]world.Cell{{{X: 1, Y: 1}, {X: 5, Y: 4}}, {{X: 5, Y: 1}, {X: 1, Y: 4}}} {
		for _, end := range ends {
			got := scenetest.StyleAt(c.Scene().Shapes, image.Point(end).Mul(3).Add(image.Pt(2, 2)))
			if got != styleOf(&art.portals, portal{colours.portalColour(pair)}) {
				t.Errorf("the portal at %v does not have the colour of pair %d", end, pair)
			}
		}
	}
}

func TestEveryThumbnailHasTheGroundsOwnWalls(t *testing.T) {
	var art Art
	isTextured := func(style scene.Style) bool { return style.Drawing != nil }
	for _, level := range maze.Levels() {
		for _, area := range []image.Rectangle{image.Rect(0, 0, 60, 40), image.Rect(0, 0, 150, 110)} {
			c := scenetest.Begin(scenetest.UsualView())
			art.thumbnail(look.MazeSnapshot(level, look.Lawn))(c, area)
			floor := c.Scene().Shapes[0]
			if floor.Mosaic == nil || !slices.ContainsFunc(floor.Mosaic.Styles, isTextured) || !floor.Rect.In(area) {
				t.Errorf("%s is flat, or is not within %v", level.Name, area)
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
