package game

import (
	"image"
	"math/rand/v2"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/world"
)

func TestMenuKeysNeverSteer(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right", "Escape", "Down", "W", "Left", "Escape")
	p.sees("Paused")
	p.press("Space")
	p.run(2)
	if p.head() != (world.Cell{X: 7, Y: 4}) {
		t.Errorf("head %v", p.head())
	}
}

func TestFlagsAreNotSaved(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Settings.Speed, c.Settings.Fullscreen = 20, true })
	p.press("Escape")
	p.choose("Settings", "Theme")
	want := settings.Default()
	want.Theme = "high-contrast"
	if p.savedSettings() != want {
		t.Errorf("saved %+v", p.savedSettings())
	}
}

func TestNewSpeedStartsANewGameOnlyIfItStands(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right", "Escape")
	p.choose("Settings", "Speed")
	p.sees("Brisk, 8 steps/s", "starts a new game")
	p.press("Left", "Escape", "Escape")
	p.sees("Size 2", "Paused")

	p.press("Escape")
	p.choose("Settings", "Speed")
	p.press("Escape", "Escape")
	p.sees("Size 1   High score 1")
	p.press("Right")
	if p.Pace() != 8 || p.savedSettings().Speed != 8 {
		t.Errorf("pace %v, saved %d", p.Pace(), p.savedSettings().Speed)
	}
	p.fromHome("Records", "Classic")
	p.sees("8 steps/s", "6 steps/s")
	p.press("Enter")
	p.sees("8 steps/s", "16 × 16|2026-01-02")
}

func TestRebinding(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Escape")
	p.choose("Settings", "Controls", "Up")
	p.press("Enter", "F11")
	p.sees("needed elsewhere", "Press a key")
	p.press("I")
	p.choose("Pause")
	p.press("Down")  // Space takes its place
	p.moveTo("Back") // by the Down key, all the same
	p.press("Enter", "Escape", "Escape", "I")
	if p.head() != (world.Cell{X: 4, Y: 3}) || p.savedSettings().Keys != p.settings.Keys || p.Status().Fullscreen {
		t.Errorf("head %v, saved %v", p.head(), p.savedSettings().Keys)
	}
	p.press("Down")
	p.sees("Paused – Down or")

	p.press("Escape")
	p.choose("Settings", "Controls", "Restore the keys")
	if p.savedSettings() != settings.Default() {
		t.Errorf("saved %+v", p.savedSettings())
	}
}

func TestMouse(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Settings.Fullscreen = true })
	if p.Status().Cursor {
		t.Error("a cursor over a full-screen board")
	}
	p.send(control.Input{Kind: control.RightClicked})
	if !p.Status().Cursor {
		t.Error("no cursor in the menu")
	}
	p.click("Settings")
	p.click("◄")
	p.sees("4 steps/s")
	p.click("Controls")
	p.click("W")
	p.press("I")
	p.sees("Up|I")
	p.click("Back")
	p.click("Back")
	p.click("Quit")
	if !p.hasQuit {
		t.Error("still running")
	}
}

func TestPadAloneCanLeaveAKeyPrompt(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Escape")
	p.choose("Settings", "Controls", "Up")
	p.pressPad(1, control.Back, control.Menu)
	p.sees("Today", "A: choose")
}

func TestRandomInputKeepsEveryPanelInTheWindow(t *testing.T) {
	p, random := newPlayer(t, match.Walls), rand.New(rand.NewPCG(1, 1))
	sizes := []image.Point{{1, 1}, {40, 900}, {320, 240}, {700, 700}, {3840, 2160}}
	for range 8000 {
		switch roll := random.IntN(100); {
		case roll == 0:
			size := sizes[random.IntN(len(sizes))]
			p.resize(size.X, size.Y)
		case roll < 10:
			p.clickAt(image.Pt(random.IntN(p.ui.View.Pixels.X), random.IntN(p.ui.View.Pixels.Y)))
		case roll < 20:
			p.run(random.IntN(8))
		case roll < 40:
			p.pressPad(1+random.IntN(2), control.Up+control.Action(random.IntN(int(control.Menu))))
		default:
			keys := []string{"Up", "Down", "Down", "Left", "Right", "Enter", "Enter", "Escape", "Space", "K"}
			p.press(keys[random.IntN(len(keys))])
		}
		for _, shape := range p.shapes() {
			if p.ui.View.Pixels.X >= 320 && !shape.Visible().In(image.Rectangle{Max: p.ui.View.Pixels}) {
				t.Fatalf("%+v leaves a window of %v", shape, p.ui.View.Pixels)
			}
		}
	}
}

func TestMutingShowsAndIsSavedUnlessAFlagAskedForIt(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Muted = true })
	p.sees("Muted")
	if p.savedSettings().Muted || p.Volume() != 0 {
		t.Errorf("volume %d, saved %+v", p.Volume(), p.savedSettings())
	}
	p.press("M", "Right")
	if p.text() != "Size 2   High score 2" || p.Volume() != 80 {
		t.Errorf("volume %d, screen %q", p.Volume(), p.text())
	}
	p.press("M")
	p.sees("Muted")
	if !p.savedSettings().Muted {
		t.Errorf("saved %+v", p.savedSettings())
	}
}

func TestKeypadSteersAndWorksInMenus(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("I", "Keypad 2")
	if p.head() != (world.Cell{X: 4, Y: 5}) {
		t.Errorf("head %v", p.head())
	}
	p.press("Escape", "Keypad 8", "Keypad 8", "Enter", "Keypad 6")
	p.sees("8 steps/s")
}

func TestHintsFollowTheLayout(t *testing.T) {
	p := newPlayer(t, match.Classic)
	azerty := &control.Layout{Caps: [256]rune{control.KeyW: 'z', control.KeyA: 'q'}}
	p.send(control.Input{Kind: control.LayoutChanged, Layout: azerty})
	p.sees("Arrows or ZQSD")
}
