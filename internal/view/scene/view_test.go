package scene

import (
	"image"
	"testing"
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
