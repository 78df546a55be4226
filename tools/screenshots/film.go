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

const interval = 30 * time.Millisecond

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
	before := f.last
	f.last = picture
	if changed.Empty() {
		return
	}
	frame := image.NewPaletted(changed, commonest(picture, changed))
	draw.Draw(frame, changed, picture, changed.Min, draw.Src)
	if before != nil {
		hideUnchanged(frame, picture, before)
	}
	f.Image, f.Delay = append(f.Image, frame), append(f.Delay, 0)
}

// hideUnchanged lets the frame before show through, which compresses far better.
func hideUnchanged(frame *image.Paletted, picture, before *image.RGBA) {
	frame.Palette = append(frame.Palette, color.Transparent)
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
			if picture.RGBAAt(x, y) == before.RGBAAt(x, y) {
				frame.SetColorIndex(x, y, uint8(len(frame.Palette)-1))
			}
		}
	}
}

// commonest is the colours that most of an area has, leaving a GIF room for one more.
func commonest(picture *image.RGBA, area image.Rectangle) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			counts[picture.RGBAAt(x, y)]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })
	for _, c := range colours[:min(len(colours), 255)] {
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
