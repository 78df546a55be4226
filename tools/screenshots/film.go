package main

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"slices"
	"time"

	"snake/internal/rig"
)

const interval = 40 * time.Millisecond

// film is an animation whose frames each hold only what changed.
type film struct {
	gif.GIF
	last *image.RGBA
}

func (f *film) record(p *rig.Program, length time.Duration) {
	for end := time.Now().Add(length); time.Now().Before(end); {
		start := time.Now()
		f.add(p.Picture())
		time.Sleep(interval - time.Since(start))
		f.Delay[len(f.Delay)-1] += int(time.Since(start) / (10 * time.Millisecond))
	}
}

func (f *film) add(picture *image.RGBA) {
	changed := picture.Rect
	if f.last != nil {
		changed = boundsWhere(changed, func(x, y int) bool { return picture.RGBAAt(x, y) != f.last.RGBAAt(x, y) })
	}
	f.last = picture
	if !changed.Empty() {
		frame := image.NewPaletted(changed, commonest(picture, changed))
		draw.Draw(frame, changed, picture, changed.Min, draw.Src)
		f.Image, f.Delay = append(f.Image, frame), append(f.Delay, 0)
	}
}

// commonest is the colours that most of an area has, as many as a GIF allows.
func commonest(picture *image.RGBA, area image.Rectangle) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			counts[picture.RGBAAt(x, y)]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })
	for _, c := range colours[:min(len(colours), 256)] {
		palette = append(palette, c)
	}
	return palette
}

func boundsWhere(area image.Rectangle, holds func(x, y int) bool) (bounds image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if holds(x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}
