package game

import (
	"image"
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/sfx"
)

// onSetting has the cursor on a row of Settings.
func onSetting(t *testing.T, label string) *player {
	p := newPlayer(t, match.Classic)
	p.press("Escape")
	p.choose("Settings")
	if slices.Contains([]string{"Look", "Motion", "Size"}, label) {
		p.choose("Display")
	}
	p.moveTo(label)
	return p
}

// wantValue checks the row that the cursor is on.
func (p *player) wantValue(want string) {
	p.t.Helper()
	panel := p.panel()
	if row := panel.Rows[panel.Selected.Row]; row.Values[0] != want {
		p.t.Fatalf("%s is %s, want %s", row.Label, row.Values[0], want)
	}
}

func TestVolumeStepsByTenAndIsHeard(t *testing.T) {
	p := onSetting(t, "Volume")
	p.press("Left")
	p.wantValue("70%")
	if p.Volume() != 70 || p.savedSettings().Volume != 70 || !slices.Equal(p.heard, []sfx.Sound{sfx.Crunch}) {
		t.Errorf("volume %d, saved %d, heard %v", p.Volume(), p.savedSettings().Volume, p.heard)
	}
	p.press(slices.Repeat([]string{"Left"}, 11)...)
	p.wantValue("0%")
	p.press(slices.Repeat([]string{"Right"}, 11)...)
	p.wantValue("100%")
}

func TestTouchingAMutedVolumeOnlyUnmutes(t *testing.T) {
	p := onSetting(t, "Volume")
	p.press("M")
	p.wantValue("Muted")
	p.press("Left")
	p.wantValue("80%")
}

func TestSwitchesGoOnAndOffAndAreSaved(t *testing.T) {
	for label, isOn := range map[string]func(*player) bool{
		"Full screen": func(p *player) bool { return p.savedSettings().Fullscreen },
		"Motion":      func(p *player) bool { return p.savedSettings().Motion },
	} {
		p := onSetting(t, label)
		for _, key := range []string{"Enter", "Left", "Right"} {
			before := isOn(p)
			p.press(key)
			if isOn(p) == before {
				t.Errorf("%s did not switch %s", key, label)
			}
			p.wantValue(map[bool]string{true: "On", false: "Off"}[isOn(p)])
		}
	}
}

func TestF11FollowsTheWindowManager(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("F11")
	if !p.Status().Fullscreen {
		t.Fatal("F11 left it in a window")
	}
	p.SetFullscreen(false)
	p.press("F11")
	if !p.Status().Fullscreen {
		t.Error("F11 undid a switch that was already undone")
	}
}

func TestCtrlQQuitsEvenFromAKeyPrompt(t *testing.T) {
	prompted := onSetting(t, "Controls")
	prompted.choose("Controls", "Mute")
	q, _ := control.ParseKey("Q")
	for _, p := range []*player{newPlayer(t, match.Classic), prompted} {
		p.send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: q, Ctrl: true}})
		if !p.hasQuit {
			t.Errorf("still on %q", p.text())
		}
	}
}

func TestASecondKeyIsBoundBesideTheFirst(t *testing.T) {
	p := onSetting(t, "Controls")
	p.choose("Controls")
	p.moveTo("Mute")
	p.press("Right", "Enter", "N")
	panel := p.panel()
	if keys := panel.Rows[panel.Selected.Row].Values; !slices.Equal(keys, []string{"M", "N"}) {
		t.Errorf("Mute has %v", keys)
	}
}

func TestAClickCancelsAKeyPrompt(t *testing.T) {
	p := onSetting(t, "Controls")
	p.choose("Controls", "Mute")
	p.send(control.Input{Kind: control.Pointed})
	p.sees("Press a key", "Esc: cancel")
	p.clickAt(image.Point{})
	p.doesNotSee("Press a key")
}
