package gfx

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"snake/internal/text/typeface"
	"snake/internal/view/blocks"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/world"
	"snake/tools/rig"
)

var (
	black     = color.RGBA{0, 0, 0, 255}
	lime      = color.RGBA{50, 205, 50, 255}
	lawn      = color.RGBA{124, 252, 0, 255}
	darkGreen = color.RGBA{0, 100, 0, 255}
	crimson   = color.RGBA{220, 20, 60, 255}
	plate     = color.RGBA{77, 77, 77, 255}
)

// paintClassic shows a 16 x 16 game, in cells of exactly 42 pt, after some
// moves. The apple lies on (10,10).
func paintClassic(t *testing.T, scale int, gpu bool, moves ...world.Dir) *image.RGBA {
	t.Helper()
	var w *world.World
	for seed, apple := uint64(0), (world.Cell{}); apple != (world.Cell{X: 10, Y: 10}); seed++ {
		w = world.New(world.Classic(16, 16), seed)
		apple, _ = w.Apple()
	}
	for _, d := range moves {
		w.Step(world.Turns{d})
	}
	view := scene.View{Pixels: image.Pt(672, 672).Mul(scale), Scale: float64(scale)}
	theme, canvas := theme.Default(), scene.NewCanvas(typeface.New())
	canvas.Begin(view, theme)
	score := look.Score{Phrases: []string{"Size 5", "High score 12"}}
	new(blocks.Look).Draw(canvas, look.Game{World: w, Skins: look.ClassicSkin, Stretched: true, Score: score})
	return paintWhole(t, openScreen(t, view.Pixels, gpu), canvas.Scene())
}

func TestClassicLook(t *testing.T) {
	for _, tc := range []struct {
		scale int
		gpu   bool
	}{{1, false}, {1, true}, {2, false}, {2, true}} {
		t.Run(fmt.Sprintf("%+v", tc), func(t *testing.T) {
			picture := paintClassic(t, tc.scale, tc.gpu, world.East, world.East, world.East)
			for _, probe := range []struct {
				what string
				x, y int
				want color.RGBA
			}{
				{"board", 10, 600, black},
				{"head", 314, 188, lime},
				{"head's border, outer", 294, 188, darkGreen},
				{"head's border, inner", 295, 188, darkGreen},
				{"inside the border", 296, 188, lime},
				{"head's far border", 333, 188, darkGreen},
				{"head's rounded corner", 295, 169, black},
				{"second cell", 252, 188, lawn},
				{"second cell's far side", 291, 188, lawn},
				{"second cell's small corner", 253, 169, lawn},
				{"gap on the right", 292, 188, black},
				{"gap on the right, outer", 293, 188, black},
				{"second cell's last row", 270, 207, lawn},
				{"gap at the bottom", 270, 208, black},
				{"third cell", 230, 188, lime},
				{"fourth cell", 188, 188, lawn},
				{"apple", 440, 440, crimson},
				{"apple's left", 421, 440, crimson},
				{"apple's right", 458, 440, crimson},
				{"beside the apple", 424, 424, black},
				{"score plate", 336, 11, plate},
			} {
				if got := picture.RGBAAt(probe.x*tc.scale, probe.y*tc.scale); got != probe.want {
					t.Errorf("%s is %v, want %v", probe.what, got, probe.want)
				}
			}
		})
	}
}

func crop(picture *image.RGBA, r image.Rectangle) *image.RGBA {
	part := image.NewRGBA(image.Rectangle{Max: r.Size()})
	for y := range r.Dy() {
		copy(part.Pix[y*part.Stride:][:part.Stride], picture.Pix[picture.PixOffset(r.Min.X, r.Min.Y+y):])
	}
	return part
}

func TestAppleIsRoundAndSmooth(t *testing.T) {
	apple := crop(paintClassic(t, 1, false), image.Rect(420, 420, 460, 460))
	area := 0.0
	for i := 0; i < len(apple.Pix); i += 4 {
		area += float64(apple.Pix[i]) / float64(crimson.R)
	}
	if want := 3.14159 * 20 * 20; area < 0.985*want || area > 1.015*want {
		t.Errorf("it covers %.0f pixels, want %.0f", area, want)
	}
	if soft := 40*40 - rig.Count(apple, crimson) - rig.Count(apple, black); soft < 100 {
		t.Errorf("only %d pixels of its edge are blended", soft)
	}
}

func TestScoreLayerIsBlendedOverTheSnake(t *testing.T) {
	n, e := world.North, world.East
	picture := paintClassic(t, 1, false, n, n, n, n, e, e, e, e)
	// 70% of lawn green and 30% of white.
	got, want := picture.RGBAAt(314, 11), color.RGBA{163, 253, 77, 255}
	if got.B != want.B || got.R-want.R > 1 || want.G-got.G > 1 {
		t.Errorf("the snake under the plate is %v, want %v", got, want)
	}
	text := crop(paintClassic(t, 1, false), image.Rect(200, 18, 470, 42))
	if letters := rig.Count(text, black); letters < 500 || rig.Count(text, plate) < letters {
		t.Errorf("%d pixels of black letters on %d of plate", letters, rig.Count(text, plate))
	}
}
