package scene

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"snake/internal/view/theme"
)

func stackAt(shapes []Shape, at image.Point) []Shape {
	return slices.DeleteFunc(slices.Clone(shapes), func(s Shape) bool { return !at.In(s.Rect) })
}

func TestDamageHoldsEveryChangedPixel(t *testing.T) {
	const side = 16
	random := rand.New(rand.NewPCG(1, 1))
	square := &Drawing{Polygons: []Polygon{{Points: []Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}}}
	var pool []Shape
	for i := range 8 {
		rect := RectAt(random.IntN(side)-2, random.IntN(side)-2, 5, 5)
		pool = append(pool, Shape{Rect: rect, Style: Style{Radius: i, Drawing: square}, Loose: i%2 == 0})
	}
	var history History
	var last []Shape
	for range 1000 {
		var next []Shape
		for range random.IntN(len(pool)) {
			next = append(next, pool[random.IntN(len(pool))])
		}
		areas := history.Damage(&Scene{Size: image.Pt(side, side), Shapes: next})
		for i := range side * side {
			at := image.Pt(i%side, i/side)
			if !slices.ContainsFunc(areas, at.In) && !slices.Equal(stackAt(last, at), stackAt(next, at)) {
				t.Fatalf("%v changes from %v to %v, outside %v", at, last, next, areas)
			}
		}
		last = next
	}
}

func TestDamageIsNoMoreThanItNeedsToBe(t *testing.T) {
	size := image.Pt(1000, 1000)
	window := []image.Rectangle{{Max: size}}
	var specks []Shape
	for i := range 100 {
		specks = append(specks, Shape{Rect: RectAt(i%10*100, i/10*100, 20, 20)})
	}
	run := []Shape{{Rect: RectAt(0, 0, 9, 9)}, {Rect: RectAt(10, 0, 9, 9)}, {Rect: RectAt(995, 50, 9, 9)}}
	var history History
	for _, step := range []struct {
		why   string
		scene Scene
		want  []image.Rectangle
	}{
		{"the first scene", Scene{Size: size}, window},
		{
			"a run is joined", Scene{Size: size, Shapes: run},
			[]image.Rectangle{RectAt(0, 0, 19, 9), RectAt(995, 50, 5, 9)},
		},
		{"no change", Scene{Size: size, Shapes: run}, nil},
		{"a new background", Scene{Size: size, Background: color.RGBA{9, 9, 9, 255}}, window},
		{
			"many specks", Scene{Size: size, Background: color.RGBA{9, 9, 9, 255}, Shapes: specks},
			[]image.Rectangle{RectAt(0, 0, 920, 920)},
		},
	} {
		if got := history.Damage(&step.scene); !slices.Equal(got, step.want) {
			t.Errorf("%s: got %v, want %v", step.why, got, step.want)
		}
	}
	history.Forget()
	got := history.Damage(&Scene{Size: size, Background: color.RGBA{9, 9, 9, 255}, Shapes: specks})
	if !slices.Equal(got, window) {
		t.Errorf("after forgetting: got %v", got)
	}
}

func TestOnlyABareBoxIsPlain(t *testing.T) {
	for look, want := range map[Style]bool{
		{Fill: theme.RGB(1, 2, 3)}: true,
		{Form: Disc}:               false,
		{Radius: 1}:                false,
		{Border: 1}:                false,
		{Text: "a"}:                false,
	} {
		if look.Plain() != want {
			t.Errorf("%+v is plain: %v", look, !want)
		}
	}
}

func TestTheClearMarginsOfADrawingAreNotRepainted(t *testing.T) {
	wedge := &Drawing{Polygons: []Polygon{{Points: []Point{{0.105, 0.205}, {0.495, 0.205}, {0.495, 0.395}}}}}
	place := RectAt(100, 100, 100, 100)
	for shape, want := range map[Shape]image.Rectangle{
		{Rect: place, Style: Style{Drawing: wedge}}:                          image.Rect(110, 120, 150, 140),
		{Rect: place, Style: Style{Drawing: wedge}, Turn: Turn{Quarters: 1}}: image.Rect(160, 110, 180, 150),
		{Rect: place, Style: Style{Drawing: wedge, Text: "1"}}:               place,
	} {
		var history History
		history.Damage(&Scene{Size: place.Max})
		got := history.Damage(&Scene{Size: place.Max, Shapes: []Shape{shape}})
		if !slices.Equal(got, []image.Rectangle{want}) {
			t.Errorf("%+v repaints %v, not %v", shape, got, want)
		}
	}
}

func TestADrawingThatOnlyChangesLayersIsNotRepainted(t *testing.T) {
	dot := &Drawing{Polygons: []Polygon{{Points: []Point{{0, 0}, {1, 0}, {1, 1}}}}}
	piece := func(x int) Shape { return Shape{Rect: RectAt(x, 0, 10, 10), Style: Style{Drawing: dot}, Loose: true} }
	size := image.Pt(100, 100)
	var history History
	history.Damage(&Scene{Size: size, Shapes: []Shape{piece(0), piece(10), piece(20)}})
	if got := history.Damage(&Scene{Size: size, Shapes: []Shape{piece(20), piece(0), piece(10)}}); len(got) > 0 {
		t.Errorf("%v is repainted", got)
	}
}
