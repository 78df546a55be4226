package app

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/app/input"
)

// defaultRate is the frames a second where the display does not tell its own.
const defaultRate = 60

// frames times the frames of an animation. They fall at fixed times, so a
// machine that is too slow skips frames, and never delays the next one.
type frames struct {
	rate   int       // frames a second; 0 while the picture stands still
	origin time.Time // the time of frame 0
	drawn  time.Time // the last frame
}

// at is when the frame that contains now began, or with ahead above 0, when a later frame begins.
func (f *frames) at(now time.Time, ahead int64) time.Time {
	rate := int64(f.rate)
	// A frame's time is rounded down, so one nanosecond is added to keep that time inside its own frame.
	index := int64(now.Sub(f.origin)+1)*rate/int64(time.Second) + ahead
	return f.origin.Add(time.Duration(index * int64(time.Second) / rate))
}

// remaining is the time until the next frame.
func (f *frames) remaining(now time.Time) time.Duration {
	if f.rate == 0 {
		return input.Forever
	}
	return f.at(f.drawn, 1).Sub(now)
}

// refreshRate is that of the display that the window is on.
func (w *window) refreshRate() int {
	mode, err := sdl.GetCurrentDisplayMode(w.display())
	rate := int(mode.RefreshRate)
	switch {
	case err != nil || rate < 20:
		return defaultRate
	case rate%6 == 5: // SDL can round 59.94 down, and one frame in sixty would then be missed
		return rate + 1
	default:
		return rate
	}
}
