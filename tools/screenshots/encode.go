package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"maps"
	"os"
	"slices"
	"time"

	"snake/tools/rig"
)

const (
	gifTick    = 10 * time.Millisecond
	gifColours = 255 // and one that is transparent
)

func savePNG(t rig.T, path string, picture *image.RGBA) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	rig.Check(t, encoder.Encode(&file, picture))
	rig.Check(t, os.WriteFile(path, file.Bytes(), 0o644))
}

func saveGIF(t rig.T, path string, frames []frame) {
	var animation gif.GIF
	before := image.NewRGBA(frames[0].picture.Rect)
	for _, f := range frames {
		animation.Image = append(animation.Image, patch(before, f.picture))
		animation.Delay = append(animation.Delay, f.intervals*int(interval/gifTick))
		before = f.picture
	}
	var file bytes.Buffer
	rig.Check(t, gif.EncodeAll(&file, &animation))
	rig.Check(t, os.WriteFile(path, file.Bytes(), 0o644))
}

// patch holds only the pixels that changed. The rest are transparent, which compresses far better.
func patch(before, after *image.RGBA) *image.Paletted {
	changed := pixelsWhere(after.Rect, func(x, y int) bool { return before.RGBAAt(x, y) != after.RGBAAt(x, y) })
	colours := commonest(after, changed)
	result := image.NewPaletted(boundsOf(changed), append(color.Palette{color.Transparent}, colours...))
	for _, at := range changed {
		nearest := colours.Index(after.At(at.X, at.Y))
		result.SetColorIndex(at.X, at.Y, uint8(1+nearest))
	}
	return result
}

// commonest is the colours that most of some pixels have, as many as a GIF has room for.
func commonest(picture *image.RGBA, pixels []image.Point) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for _, at := range pixels {
		counts[picture.RGBAAt(at.X, at.Y)]++
	}
	commoner := func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) }
	colours := slices.SortedFunc(maps.Keys(counts), commoner)
	for _, c := range colours[:min(len(colours), gifColours)] {
		palette = append(palette, c)
	}
	return palette
}

func pixelsWhere(area image.Rectangle, holds func(x, y int) bool) (pixels []image.Point) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if holds(x, y) {
				pixels = append(pixels, image.Pt(x, y))
			}
		}
	}
	return pixels
}

func boundsOf(pixels []image.Point) (bounds image.Rectangle) {
	for _, at := range pixels {
		bounds = bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
	}
	return bounds
}
