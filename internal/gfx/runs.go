package gfx

import (
	"image"
	"slices"
)

// shortestRun is the fewest pixels that are quicker to fill than to paint one by one.
const shortestRun = 4

// runImage is a picture stored as runs of one opaque colour, and the dots that lie between them. A drawing
// has large flat areas, so this is several times smaller than its pixels, and quicker to paint.
// It has both rows and columns, so that it can be painted with any turn.
type runImage struct{ rows, columns lines }

// lines is the runs and the dots of a picture, each in the order of their lines. Clear pixels are in neither.
type lines struct {
	runs []run
	dots []dot
	// starts tells where each line begins in the two lists. Its last entry is where they end.
	starts []lineStart
}

type lineStart struct{ run, dot int32 }

// run is the pixels from start up to end, in one line.
type run struct {
	line, start, end uint16
	colour           uint32 // ARGB
}

// dot is one pixel, usually of a smoothed edge.
type dot struct {
	line, at uint16
	colour   uint32 // ARGB, premultiplied
}

func newRunImage(picture *image.RGBA) *runImage {
	size := picture.Rect.Size()
	return &runImage{
		rows:    findRuns(picture.Pix, size.Y, picture.Stride, size.X, 4),
		columns: findRuns(picture.Pix, size.X, 4, size.Y, picture.Stride),
	}
}

// findRuns encodes so many lines of so many RGBA pixels. The steps are in bytes.
func findRuns(pixels []byte, count, lineStep, length, pixelStep int) lines {
	found := lines{starts: make([]lineStart, count+1)}
	for line := range count {
		colourAt := func(i int) uint32 {
			p := pixels[line*lineStep+i*pixelStep:][:4]
			return argb(p[3], p[0], p[1], p[2])
		}
		for start, end := 0, 0; start < length; start = end {
			colour := colourAt(start)
			for end < length && colourAt(end) == colour {
				end++
			}
			found.add(run{uint16(line), uint16(start), uint16(end), colour})
		}
		found.starts[line+1] = lineStart{int32(len(found.runs)), int32(len(found.dots))}
	}
	// The copies have none of the spare room that append leaves.
	return lines{slices.Clone(found.runs), slices.Clone(found.dots), found.starts}
}

// add keeps a stretch of one colour as a run if it can, and otherwise as dots.
func (l *lines) add(r run) {
	switch alpha := r.colour >> 24; {
	case alpha == 0:
	case alpha == 255 && r.end-r.start >= shortestRun:
		l.runs = append(l.runs, r)
	default:
		for at := r.start; at < r.end; at++ {
			l.dots = append(l.dots, dot{r.line, at, r.colour})
		}
	}
}

func argb(a, r, g, b uint8) uint32 { return uint32(a)<<24 | uint32(r)<<16 | uint32(g)<<8 | uint32(b) }
