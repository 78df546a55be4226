package main

import (
	"bytes"
	"image"
	"time"

	"snake/tools/rig"
)

// interval is the shortest time for which browsers will show a GIF's frame.
const interval = 20 * time.Millisecond

// frame is a picture, and how many intervals it stayed for.
type frame struct {
	picture   *image.RGBA
	intervals int
}

// film takes pictures of a window, and shows each new one to onChange. It leaves
// the encoding for later, as that would take the processor from the game.
func film(p *rig.Program, length time.Duration, onChange func(*image.RGBA)) (frames []frame) {
	window := p.Bounds()
	start := time.Now()
	for due := time.Duration(0); due < length; due += interval {
		time.Sleep(due - time.Since(start))
		picture := p.Screenshot(window)
		if last := len(frames) - 1; last >= 0 && bytes.Equal(picture.Pix, frames[last].picture.Pix) {
			frames[last].intervals++
			continue
		}
		frames = append(frames, frame{picture, 1})
		onChange(picture)
	}
	return frames
}
