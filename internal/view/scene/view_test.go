package scene

import (
	"image"
	"testing"

	"snake/internal/world"
)

func TestGridSizes(t *testing.T) {
	for _, tc := range []struct {
		width, height int
		scale         float64
		columns, rows int
	}{
		{700, 700, 1, 16, 16},
		{1920, 1080, 1, 45, 25},
		{800, 480, 1, 19, 11},
		{320, 240, 1, 13, 10},
		{1400, 1400, 2, 16, 16},
		{924, 924, 1.1, 20, 20},
		{1, 1, 1, 10, 10},
		{7, 21, 1, 10, 30},
	} {
		columns, rows := View{Pixels: image.Pt(tc.width, tc.height), Scale: tc.scale}.Grid()
		if columns != tc.columns || rows != tc.rows {
			t.Errorf("%+v: got %dx%d", tc, columns, rows)
		}
	}
}

func TestCellsStretchToFillTheWindow(t *testing.T) {
	g := grid{image.Rect(0, 0, 700, 700), 16, 16, 1, false}
	for c, want := range map[world.Cell]image.Rectangle{
		{X: 0, Y: 0}:   image.Rect(0, 0, 41, 41),
		{X: 4, Y: 5}:   image.Rect(175, 218, 216, 260),
		{X: 15, Y: 15}: image.Rect(656, 656, 698, 698),
	} {
		if got := g.cell(c); got != want {
			t.Errorf("cell %v is %v, want %v", c, got, want)
		}
	}
}
