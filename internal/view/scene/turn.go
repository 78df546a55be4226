package scene

import "image"

// Turn is one of the eight ways to lay a square picture on its place. Its zero value leaves the picture as it is.
type Turn struct {
	Mirrored bool  // top and bottom change places first
	Quarters uint8 // then the picture turns clockwise so many times, from 0 to 3
}

// Apply is where a part of a picture ends up. The picture is side pixels across, with its corner at (0,0).
func (t Turn) Apply(part image.Rectangle, side int) image.Rectangle {
	if t.Mirrored {
		part = mirrored(part, side)
	}
	return rotated(part, side, t.Quarters)
}

// Undo is the part of a picture that ends up in an area. It is the inverse of Apply.
func (t Turn) Undo(area image.Rectangle, side int) image.Rectangle {
	area = rotated(area, side, (4-t.Quarters)%4)
	if t.Mirrored {
		area = mirrored(area, side)
	}
	return area
}

func mirrored(r image.Rectangle, side int) image.Rectangle {
	return image.Rect(r.Min.X, side-r.Max.Y, r.Max.X, side-r.Min.Y)
}

func rotated(r image.Rectangle, side int, quarters uint8) image.Rectangle {
	for range quarters {
		r = image.Rect(side-r.Max.Y, r.Min.X, side-r.Min.Y, r.Max.X)
	}
	return r
}
