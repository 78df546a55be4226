package options_test

import (
	"image"
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/sfx"
)

// onSetting has the cursor on a row of Settings.
func onSetting(t *testing.T, label string) *gametest.Player {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Escape")
	p.Choose("Settings")
	if slices.Contains([]string{"Look", "Motion", "Size"}, label) {
		p.Choose("Display")
	}
	p.MoveTo(label)
	return p
}

// wantValue checks the row that the cursor is on.
func wantValue(p *gametest.Player, want string) {
	p.T.Helper()
	panel := p.Panel()
	if row := panel.Rows[panel.Selected.Row]; row.Values[0] != want {
		p.T.Fatalf("%s is %s, want %s", row.Label, row.Values[0], want)
	}
}

func TestVolumeStepsByTenAndIsHeard(t *testing.T) {
	p := onSetting(t, "Volume")
	p.Press("Left")
	wantValue(p, "70%")
	if p.Volume() != 70 || p.SavedSettings().Volume != 70 || !slices.Equal(p.Heard, []sfx.Sound{sfx.Crunch}) {
		t.Errorf("volume %d, saved %d, heard %v", p.Volume(), p.SavedSettings().Volume, p.Heard)
	}
	p.Press(slices.Repeat([]string{"Left"}, 11)...)
	wantValue(p, "0%")
	p.Press(slices.Repeat([]string{"Right"}, 11)...)
	wantValue(p, "100%")
}

func TestTouchingAMutedVolumeOnlyUnmutes(t *testing.T) {
	p := onSetting(t, "Volume")
	p.Press("M")
	wantValue(p, "Muted")
	p.Press("Left")
	wantValue(p, "80%")
}

func TestSwitchesGoOnAndOffAndAreSaved(t *testing.T) {
	for label, isOn := range map[string]func(*gametest.Player) bool{
		"Full screen": func(p *gametest.Player) bool { return p.SavedSettings().Fullscreen },
		"Motion":      func(p *gametest.Player) bool { return p.SavedSettings().Motion },
	} {
		p := onSetting(t, label)
		for _, key := range []string{"Enter", "Left", "Right"} {
			before := isOn(p)
			p.Press(key)
			if isOn(p) == before {
				t.Errorf("%s did not switch %s", key, label)
			}
			wantValue(p, map[bool]string{true: "On", false: "Off"}[isOn(p)])
		}
	}
}

func TestF11FollowsTheWindowManager(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("F11")
	if !p.Status().Fullscreen {
		t.Fatal("F11 left it in a window")
	}
	p.SetFullscreen(false)
	p.Press("F11")
	if !p.Status().Fullscreen {
		t.Error("F11 undid a switch that was already undone")
	}
}

func TestCtrlQQuitsEvenFromAKeyPrompt(t *testing.T) {
	prompted := onSetting(t, "Controls")
	prompted.Choose("Controls", "Mute")
	q, _ := control.ParseKey("Q")
	for _, p := range []*gametest.Player{gametest.NewPlayer(t, match.Classic), prompted} {
		p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: q, Ctrl: true}})
		if !p.HasQuit {
			t.Errorf("still on %q", p.Text())
		}
	}
}

func TestASecondKeyIsBoundBesideTheFirst(t *testing.T) {
	p := onSetting(t, "Controls")
	p.Choose("Controls")
	p.MoveTo("Mute")
	p.Press("Right", "Enter", "N")
	panel := p.Panel()
	if keys := panel.Rows[panel.Selected.Row].Values; !slices.Equal(keys, []string{"M", "N"}) {
		t.Errorf("Mute has %v", keys)
	}
}

func TestAClickCancelsAKeyPrompt(t *testing.T) {
	p := onSetting(t, "Controls")
	p.Choose("Controls", "Mute")
	p.Send(control.Input{Kind: control.Pointed})
	p.Sees("Press a key", "Esc: cancel")
	p.ClickAt(image.Point{})
	p.DoesNotSee("Press a key")
}
