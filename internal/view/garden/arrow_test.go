package garden

import (
	"testing"

	"snake/internal/view/blocks"
	"snake/internal/view/look"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

func TestBothLooksPutTheArrowOnTheNextCellAndOffTheHead(t *testing.T) {
	w := world.New(world.Walls(30, 20), 1)
	head := w.Snake(0).Head()
	for _, l := range []look.Look{NewLook(&Art{}, false), new(blocks.Look)} {
		for _, view := range scenetest.Views() {
			for sign, rotation := range map[string]*look.Rotation{"►": nil, "▼": {}} {
				game := look.Game{World: w, Rotation: rotation, Arrow: world.East}
				c := scenetest.Begin(view)
				l.Draw(c, game)
				arrow := scenetest.Written(t, c, sign).Rect
				next := l.CellArea(game, view, *c.Theme(), head.Toward(world.East))
				if !scenetest.Centre(next).In(arrow) || arrow.Overlaps(l.CellArea(game, view, *c.Theme(), head)) {
					t.Errorf("%T, %v: %s is at %v, and the next cell at %v", l, view.Pixels, sign, arrow, next)
				}
			}
		}
	}
}
