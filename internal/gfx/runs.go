package gfx

import (
	"image"
	"slices"
)

// runImage is a picture stored as runs of one colour. A drawing has large flat
// areas, so this is several times smaller than its pixels, and quicker to paint.
// It has both rows and columns, so that it can be painted with any turn.
type runImage struct{ rows, columns [][]run }

// run is the pixels from start up to end, in one row or column. Clear pixels have no run.
type run struct {
	start, end uint16
	colour     uint32 // ARGB, premultiplied
}

func newRunImage(picture *image.RGBA) *runImage {
	size := picture.Rect.Size()
	return &runImage{
		rows:    findRuns(picture.Pix, size.Y, picture.Stride, size.X, 4),
		columns: findRuns(picture.Pix, size.X, 4, size.Y, picture.Stride),
	}
}

// findRuns encodes so many lines of so many RGBA pixels. The steps are in bytes.
func findRuns(pixels []byte, lines, lineStep, length, pixelStep int) [][]run {
	var all []run
	ends := make([]int, lines)
	for line := range lines {
		var previous uint32
		for i := range length {
			p := pixels[line*lineStep+i*pixelStep:][:4]
			colour := argb(p[3], p[0], p[1], p[2])
			switch {
			case p[3] == 0:
			case colour == previous:
				all[len(all)-1].end++
			default:
				all = append(all, run{uint16(i), uint16(i + 1), colour})
			}
			previous = colour
		}
		ends[line] = len(all)
	}
	// The lines share one array of just the right size, so that they lie together in memory.
	all = slices.Clone(all)
	runs := make([][]run, lines)
	start := 0
	for line, end := range ends {
		runs[line] = all[start:end]
		start = end
	}
	return runs
}

func argb(a, r, g, b uint8) uint32 { return uint32(a)<<24 | uint32(r)<<16 | uint32(g)<<8 | uint32(b) }
