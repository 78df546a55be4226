package input

import (
	"testing"
	"time"

	"snake/internal/control"
)

// holdDown starts a repeater on a pad whose D-pad is held down.
func holdDown(now time.Time) (*repeater, *pad) {
	held := &pad{}
	press := control.Input{Kind: control.PadPressed, Pad: 1, Action: held.dpad.Change(control.Down, true, 1000)}
	r := &repeater{}
	r.start(press, func() bool { return held.holds(control.Down) }, now)
	return r, held
}

func TestAHeldDirectionRepeatsAfterADelay(t *testing.T) {
	start := time.Now()
	r, _ := holdDown(start)
	for _, step := range []struct {
		after   time.Duration
		repeats bool
	}{
		{repeatDelay - 1, false},
		{repeatDelay, true},
		{repeatDelay + repeatInterval - 1, false},
		{repeatDelay + repeatInterval, true},
		{time.Minute, true}, // A stalled program gets one repeat, and not all that it has missed.
		{time.Minute, false},
	} {
		r.update(start.Add(step.after))
		in, repeated := r.take()
		if repeated != step.repeats || in.Action != control.Down || !in.Repeat {
			t.Errorf("after %v: repeated is %v, with %+v", step.after, repeated, in)
		}
	}
}

func TestADirectionThatIsLetGoStopsRepeatingAndLeavesNoTimer(t *testing.T) {
	start := time.Now()
	r, held := holdDown(start)
	r.update(start.Add(repeatDelay))
	held.dpad.Change(control.Down, false, 1400)
	if _, repeated := r.take(); repeated {
		t.Error("it repeats after the release")
	}
	r.update(start.Add(repeatDelay))
	if left := r.remaining(start); left != Forever {
		t.Errorf("a timer has %v left", left)
	}
}

func TestAnyOtherInputEndsARepeat(t *testing.T) {
	start := time.Now()
	for in, repeats := range map[control.Input]bool{
		{Kind: control.KeyPressed}:                                           false,
		{Kind: control.Pointed}:                                              false,
		{Kind: control.PadPressed, Action: control.Confirm}:                  false,
		{Kind: control.PadPressed, Pad: 1, Action: control.Down}:             true,
		{Kind: control.PadPressed, Pad: 2, Action: control.Down, Twin: true}: true,
		{Kind: control.NoInput}:                                              true,
	} {
		r, _ := holdDown(start)
		r.follow(in, start)
		r.update(start.Add(repeatDelay))
		if _, repeated := r.take(); repeated != repeats {
			t.Errorf("after %+v: repeated is %v", in, repeated)
		}
	}
}

func TestAFingerRepeatsUntilItIsLifted(t *testing.T) {
	start := time.Now()
	var r repeater
	for i, kind := range []control.Kind{control.Pressed, control.Pointed, control.Released} {
		r.follow(control.Input{Kind: kind, FingerID: 1}, start)
		r.update(start.Add(time.Duration(i+1) * repeatDelay))
		if in, repeated := r.take(); repeated != (kind != control.Released) || repeated && !in.Repeat {
			t.Errorf("after input %d: repeated is %v, with %+v", i, repeated, in)
		}
	}
}

func TestADirectionThatJoinsAHeldOneIsMarkedAsDiagonal(t *testing.T) {
	held := &pad{}
	one := pads{slots: slots{{pad: held}}}
	first := one.steer(0, held.dpad.Change(control.Right, true, 1000))
	brushed := one.steer(0, held.dpad.Change(control.Down, true, 1200))
	if first.Diagonal || !brushed.Diagonal || brushed.Action != control.Down {
		t.Errorf("the presses are %+v and %+v", first, brushed)
	}
}
