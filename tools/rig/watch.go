package rig

import (
	"slices"
	"sync"
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// sameFrame is how close together two changes must be to count as one frame.
const sameFrame = 20 * time.Millisecond

// WatchFrames has the X server report every change to the window's pixels. The
// function it returns lists when each frame so far was complete.
func (p *Program) WatchFrames() (frames func() []time.Time) {
	p.t.Helper()
	conn := p.connect(damage.Init)
	_, err := damage.QueryVersion(conn, 1, 1).Reply()
	Check(p.t, err)
	id, err := damage.NewDamageId(conn)
	Check(p.t, err)
	Check(p.t, damage.CreateChecked(conn, id, xproto.Drawable(p.window), damage.ReportLevelRawRectangles).Check())
	for stale := true; stale; { // A new watch reports the whole window once.
		event, _ := conn.PollForEvent()
		stale = event != nil
	}

	var mu sync.Mutex
	var times []time.Time
	go func() {
		for event, _ := conn.WaitForEvent(); event != nil; event, _ = conn.WaitForEvent() {
			mu.Lock()
			if last := len(times) - 1; last >= 0 && time.Since(times[last]) < sameFrame {
				times = times[:last]
			}
			times = append(times, time.Now())
			mu.Unlock()
		}
	}()
	return func() []time.Time {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(times)
	}
}

// Keycode is a key as the X server numbers it.
type Keycode byte

// The arrow keys.
const (
	ArrowUp    Keycode = 111
	ArrowLeft  Keycode = 113
	ArrowRight Keycode = 114
	ArrowDown  Keycode = 116
)

// Tap presses a key without starting xdotool, for when time or CPU is being measured.
func (d *Desktop) Tap(key Keycode) {
	xtest.FakeInput(d.conn, xproto.KeyPress, byte(key), 0, d.root, 0, 0, 0)
	xtest.FakeInput(d.conn, xproto.KeyRelease, byte(key), 0, d.root, 0, 0, 0)
}
