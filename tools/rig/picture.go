package rig

import (
	"image"
	"image/color"
)

// Count is how many pixels of a picture have a colour.
func Count(picture *image.RGBA, c color.RGBA) (n int) {
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		if p[0] == c.R && p[1] == c.G && p[2] == c.B {
			n++
		}
	}
	return n
}

// Alike reports whether two pictures differ by no more than renderers do,
// each of which rounds its blending in its own way.
func Alike(a, b *image.RGBA) bool {
	const rounding = 4
	if a.Rect != b.Rect {
		return false
	}
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > rounding {
			return false
		}
	}
	return true
}
