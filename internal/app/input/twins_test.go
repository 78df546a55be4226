package input

import (
	"testing"
	"time"

	"snake/internal/control"
)

func TestAPressIsATwinOnlyIfAnotherPadHasJustMadeIt(t *testing.T) {
	one, other := &pad{}, &pad{}
	start := time.Now()
	for name, test := range map[string]struct {
		first, second control.Action
		from          *pad
		after         time.Duration
		want          bool
	}{
		"a direction":              {control.Up, control.Up, other, 0, true},
		"a button, a little later": {control.Menu, control.Menu, other, twinTime, true},
		"buttons in other places":  {control.Confirm, control.Back, other, 0, true},
		"too late":                 {control.Up, control.Up, other, twinTime + 1, false},
		"the same pad":             {control.Up, control.Up, one, 0, false},
		"another direction":        {control.Up, control.Left, other, 0, false},
		"a direction and a button": {control.Up, control.Confirm, other, 0, false},
	} {
		var seen twins
		seen.isTwin(one, control.Input{Action: test.first}, start)
		if got := seen.isTwin(test.from, control.Input{Action: test.second}, start.Add(test.after)); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestATwinIsMarkedAndLeavesTheRepeatToTheFirstPad(t *testing.T) {
	first, second := &pad{}, &pad{}
	both := pads{slots: slots{{pad: first}, {pad: second}}}
	press := func(slot int) control.Input {
		both.twins.forgetIfLetGo()
		return both.steer(slot, both.slots[slot].pad.dpad.Change(control.Down, true, 1000))
	}
	if press(0).Twin || !press(1).Twin || both.repeater.press.Pad != 1 {
		t.Error("the second pad's press is not the twin")
	}
	first.dpad = control.DPad{}
	second.dpad = control.DPad{}
	if press(1).Twin {
		t.Error("a press that has been let go has a twin")
	}
}
