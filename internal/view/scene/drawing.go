package scene

import "image/color"

// Drawing is a picture that stretches to fill a shape. Styles compare it by
// address, so it must not change, and should be made only once.
type Drawing struct {
	Polygons []Polygon // from the bottom up
}

// Polygon is an area of one opaque colour. It may reach outside the drawing, and is cut off there.
type Polygon struct {
	Fill   color.RGBA
	Points []Point
}

// Point is a place in a drawing: (0,0) is its top left, and (1,1) its bottom right.
type Point struct{ X, Y float32 }
