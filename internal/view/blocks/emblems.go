package blocks

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// emblem is a sign that the font does not have. It is white with a black edge, so that it shows on any snake.
type emblem uint8

const (
	crown emblem = iota
	shield
)

func (l *Look) emblemPicture(e emblem) scene.Picture {
	const emblems = 2
	return func(c *scene.Canvas, area image.Rectangle) {
		c.Put(area, scene.Style{Drawing: l.emblems.Get(e, emblems, emblem.drawing)})
	}
}

// corners goes round the emblem, from -1 to 1 each way.
func (e emblem) corners() [][2]float32 {
	if e == crown {
		return [][2]float32{{-0.8, 0.7}, {-1, -0.7}, {-0.45, -0.15}, {0, -1}, {0.45, -0.15}, {1, -0.7}, {0.8, 0.7}}
	}
	return [][2]float32{{0, -1}, {0.8, -0.7}, {0.8, 0.1}, {0.5, 0.7}, {0, 1}, {-0.5, 0.7}, {-0.8, 0.1}, {-0.8, -0.7}}
}

func (e emblem) drawing() *scene.Drawing {
	scaled := func(radius float32) (points []scene.Point) {
		for _, corner := range e.corners() {
			points = append(points, scene.Point{X: 0.5 + radius*corner[0], Y: 0.5 + radius*corner[1]})
		}
		return points
	}
	return &scene.Drawing{Polygons: []scene.Polygon{
		{Fill: theme.RGB(0, 0, 0), Points: scaled(0.5)},
		{Fill: theme.RGB(255, 255, 255), Points: scaled(0.38)},
	}}
}
