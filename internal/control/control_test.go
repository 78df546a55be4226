package control

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestKeyNamesRoundTrip(t *testing.T) {
	for key, want := range map[Key]string{
		KeyW: "W", 39: "0", 56: "/", 69: "F12", KeyISO: "ISO", KeyLeft: "Left", 87: "Keypad +", 98: "Keypad 0",
		70: "Print", 104: "F13", 115: "F24", 137: "Yen",
	} {
		if key.String() != want {
			t.Errorf("key %d is %q, want %q", key, key, want)
		}
	}
	for key := range Key(255) {
		if got, ok := ParseKey(strings.ToLower(key.String())); ok != (key.String() != "") || ok && got != key {
			t.Errorf("%q parses as %d, want %d", key, got, key)
		}
	}
}

func TestTheISOKeyAnswersToItsUsualLabel(t *testing.T) {
	if key, _ := ParseKey("<"); key != KeyISO {
		t.Errorf("got %v", key)
	}
}

func TestAKeyCannotHaveTwoActions(t *testing.T) {
	bindings := DefaultBindings()
	bindings[Mute][1].Key = KeyW
	if bindings.Valid() {
		t.Error("W both steers and mutes")
	}
}

func TestStick(t *testing.T) {
	for name, tc := range map[string]struct {
		path [][2]float64
		want []Action
	}{
		"dead zone":          {[][2]float64{{0.3, 0}, {0.55, -0.5}}, nil},
		"trembling":          {[][2]float64{{0.62, 0}, {0.5, 0}, {0.7, 0}}, []Action{Right}},
		"two flicks":         {[][2]float64{{0, -1}, {0, 0}, {0, -1}}, []Action{Up, Up}},
		"wobbling diagonal":  {[][2]float64{{0.72, 0.7}, {0.65, 0.76}, {0.75, 0.66}, {0.6, 0.8}}, []Action{Right}},
		"leaning a little":   {[][2]float64{{0.9, 0}, {0.7, 0.9}}, []Action{Right}},
		"leaning a lot":      {[][2]float64{{0.9, 0}, {0.45, 0.7}}, []Action{Right, Down}},
		"round the rim":      {[][2]float64{{1, 0}, {0.7, 0.7}, {0.5, 0.87}, {0, 1}}, []Action{Right, Down}},
		"straight across it": {[][2]float64{{1, 0}, {-1, 0}}, []Action{Right, Left}},
	} {
		var stick Stick
		var got []Action
		now := time.Now()
		for _, at := range tc.path {
			for range 2 { // It stays a while at each place.
				now = now.Add(time.Second)
				if action := stick.Move(at[0], at[1], now); action != None {
					got = append(got, action)
				}
			}
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

func TestSensitivitySetsHowFarAStickMustMove(t *testing.T) {
	for sensitivity, far := range map[Sensitivity]float64{
		LowSensitivity: 0.8, NormalSensitivity: 0.6, HighSensitivity: 0.4,
	} {
		stick := Stick{Sensitivity: sensitivity}
		var got []Action
		// It falls short, goes far enough, and then trembles.
		for _, x := range []float64{far - 0.01, far + 0.01, far - 0.1, far + 0.01} {
			got = append(got, stick.Move(x, 0, time.Now()))
		}
		if want := []Action{None, Right, None, None}; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", sensitivity, got, want)
		}
	}
}

func TestAStickThatSpringsBackPressesNothing(t *testing.T) {
	const sampleTime = 16 * time.Millisecond
	for name, tc := range map[string]struct {
		xs   []float64
		want []Action
	}{
		"a rebound":                 {[]float64{1, 0, -0.8, -0.9, -0.7, 0, 0, 0, 0}, []Action{Right}},
		"a rebound, and on again":   {[]float64{1, -0.8, 0, 1}, []Action{Right, Right}},
		"held on the other side":    {[]float64{1, 0, -1, -1, -1, -1, -1, -1}, []Action{Right, Left}},
		"a flick back after a rest": {[]float64{1, 0, 0, 0, 0, 0, 0, 0, -1}, []Action{Right, Left}},
	} {
		var stick Stick
		var got []Action
		now := time.Now()
		for _, x := range tc.xs {
			now = now.Add(sampleTime)
			if action := stick.Move(x, 0, now); action != None {
				got = append(got, action)
			}
		}
		if !slices.Equal(got, tc.want) || stick.Undecided() {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

func TestDPad(t *testing.T) {
	var pad DPad
	for i, step := range []struct {
		button Action
		down   bool
		at     uint32
		want   Action
	}{
		{Up, true, 1000, Up}, {Right, true, 1010, None}, // a diagonal
		{Up, false, 1100, None}, {Right, false, 1100, None},
		{Left, true, 2000, Left}, {Down, true, 2090, Down}, // a roll
		{Left, false, 2100, None}, {Down, false, 2100, None},
		{Right, true, 2100, Right}, // a tap that follows at once
	} {
		if got := pad.Change(step.button, step.down, step.at); got != step.want {
			t.Errorf("step %d: got %v, want %v", i, got, step.want)
		}
	}
}

func TestTheZeroActionDoesNothing(t *testing.T) {
	var action Action
	if action != None || action.Steers() || action.String() != "None" || PauseOnly.String() != "PauseOnly" {
		t.Errorf("it is %v", action)
	}
}
