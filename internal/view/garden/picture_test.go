package garden

import (
	"image"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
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
