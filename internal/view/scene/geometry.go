package scene

import (
	"image"
	"math"
)

// Round rounds to the nearest whole pixel.
func Round(f float64) int { return int(math.Round(f)) }

// Scaled converts points to pixels, at the given pixels in a point. The result is at least 1.
func Scaled(points, unit float64) int { return max(1, Round(points*unit)) }

// RectAt makes a rectangle from its top left corner and its size.
func RectAt(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}

// Centred makes a rectangle of the given size in the middle of an area.
func Centred(area image.Rectangle, width, height int) image.Rectangle {
	return RectAt(area.Min.X+(area.Dx()-width)/2, area.Min.Y+(area.Dy()-height)/2, width, height)
}

// GridCell is one cell of a grid of the given size. The cells cover the area with nothing left over.
func GridCell(area image.Rectangle, size, cell image.Point) image.Rectangle {
	corner := func(x, y int) image.Point {
		return area.Min.Add(image.Pt(share(x, area.Dx(), size.X), share(y, area.Dy(), size.Y)))
	}
	return image.Rectangle{corner(cell.X, cell.Y), corner(cell.X+1, cell.Y+1)}
}

// share is i*length/parts, safe from overflow on 32-bit machines.
func share(i, length, parts int) int { return int(int64(i) * int64(length) / int64(parts)) }

// CutTop takes a strip off the top of an area, and returns the strip. It takes no more than the area has.
func CutTop(area *image.Rectangle, height int) image.Rectangle {
	strip := *area
	area.Min.Y += min(height, area.Dy())
	strip.Max.Y = area.Min.Y
	return strip
}

// CutBottom is like CutTop, at the bottom.
func CutBottom(area *image.Rectangle, height int) image.Rectangle {
	strip := *area
	area.Max.Y -= min(height, area.Dy())
	strip.Min.Y = area.Max.Y
	return strip
}

// CutRight is like CutTop, at the right.
func CutRight(area *image.Rectangle, width int) image.Rectangle {
	strip := *area
	area.Max.X -= min(width, area.Dx())
	strip.Min.X = area.Max.X
	return strip
}
