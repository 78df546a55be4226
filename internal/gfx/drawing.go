package gfx

import (
	"errors"
	"image"
	"math"

	sdlgfx "github.com/veandco/go-sdl2/gfx"
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/view/scene"
)

// rasterise gives the pixels of a drawing at a size.
func rasterise(d *scene.Drawing, size image.Point) (*image.RGBA, error) {
	// A sprite may be drawn between two frames, so a large one gets fewer samples.
	const largestSide = 400
	factor := min(4, max(2, largestSide/max(size.X, size.Y)))
	large := size.Mul(factor)
	return smooth(size, factor, func(renderer *sdl.Renderer) error {
		var xs, ys []int16
		for _, polygon := range d.Polygons {
			xs = xs[:0]
			ys = ys[:0]
			for _, point := range polygon.Points {
				xs = append(xs, sample(point.X, large.X))
				ys = append(ys, sample(point.Y, large.Y))
			}
			if !sdlgfx.FilledPolygonColor(renderer, xs, ys, sdl.Color(polygon.Fill)) {
				return errors.New("SDL2_gfx could not draw a polygon")
			}
		}
		return nil
	})
}

// sample is the column or row of samples that a coordinate falls in. The nudge makes
// coordinates that differ only by rounding agree, so that pieces meet exactly.
func sample(coordinate float32, samples int) int16 {
	return int16(math.Floor(float64(coordinate)*float64(samples) - 0.013))
}
