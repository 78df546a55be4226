package scene

import (
	"image"
	"image/color"
)

// Drawing is a picture that stretches to fill a shape. Styles compare it by
// address, so it must not change, and should be made only once.
type Drawing struct {
	Polygons []Polygon // from the bottom up

	least, most Point // the corners of the box around the polygons, once measured is set
	measured    bool
}

// bounds holds every pixel that the drawing paints at a size.
func (d *Drawing) bounds(size image.Point) image.Rectangle {
	if !d.measured {
		d.measure()
	}
	const slack = 0.05 // A corner on the line between two pixels may touch either.
	width := float32(size.X)
	height := float32(size.Y)
	return image.Rectangle{
		Min: image.Pt(int(d.least.X*width-slack), int(d.least.Y*height-slack)),
		Max: image.Pt(int(d.most.X*width)+1, int(d.most.Y*height)+1),
	}
}

func (d *Drawing) measure() {
	d.least = Point{1, 1}
	for _, polygon := range d.Polygons {
		for _, p := range polygon.Points {
			d.least = Point{min(d.least.X, p.X), min(d.least.Y, p.Y)}
			d.most = Point{max(d.most.X, p.X), max(d.most.Y, p.Y)}
		}
	}
	d.measured = true
}

// Polygon is an area of one opaque colour. It may reach outside the drawing, and is cut off there.
type Polygon struct {
	Fill   color.RGBA
	Points []Point
}

// Point is a place in a drawing: (0,0) is its top left, and (1,1) its bottom right.
type Point struct{ X, Y float32 }
