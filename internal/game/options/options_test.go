package options_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/world"
)

func TestMenuKeysNeverSteer(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right", "Escape", "Down", "W", "Left", "Escape")
	p.Sees("Paused")
	p.Press("Space")
	p.Run(2)
	if p.Head() != (world.Cell{X: 7, Y: 4}) {
		t.Errorf("head %v", p.Head())
	}
}

func TestFlagsAreNotSaved(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) {
		c.Settings.Speed = 20
		c.Settings.Fullscreen = true
	})
	p.Press("Escape")
	p.Choose("Settings", "Colours")
	want := settings.Default()
	want.Theme = "high-contrast"
	want.SeenHome = true
	if p.SavedSettings() != want {
		t.Errorf("saved %+v", p.SavedSettings())
	}
}

func TestNewSpeedStartsANewGameOnlyIfItStands(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right", "Escape")
	p.Choose("Settings", "Speed")
	p.Sees("Brisk", "8 steps/s", "starts a new game")
	p.Press("Left", "Escape", "Escape")
	p.Sees("Size 2", "Paused")

	p.Press("Escape")
	p.Choose("Settings", "Speed")
	p.Press("Escape", "Escape")
	p.Sees("Size 1   High score 1")
	p.Press("Right")
	if p.Pace() != 8 || p.SavedSettings().Speed != 8 {
		t.Errorf("pace %v, saved %d", p.Pace(), p.SavedSettings().Speed)
	}
	p.FromHome()
	for _, speed := range []int{6, 8} {
		if p.SavedScores().High(scores.Table{Mode: string(match.Classic), Speed: speed}) != 2 {
			t.Errorf("no score at %d steps/s in %+v", speed, p.SavedScores())
		}
	}
}

func TestRebinding(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Pick(match.Setup{Mode: match.Classic})
	p.Press("Escape")
	p.Choose("Settings", "Up")
	p.Press("Enter", "F11")
	p.Sees("needed elsewhere", "Press a key")
	p.Press("I")
	p.Choose("Pause")
	p.Press("Down")              // Space takes its place
	p.MoveTo("Restore the keys") // by the Down key, all the same
	p.Press("Escape", "Escape", "I")
	if p.Head() != (world.Cell{X: 4, Y: 3}) || p.SavedSettings().Keys != p.Settings.Keys || p.Status().Fullscreen {
		t.Errorf("head %v, saved %v", p.Head(), p.SavedSettings().Keys)
	}
	p.Press("Down")
	p.Sees("Paused – Down or")

	p.Press("Escape")
	p.Choose("Settings", "Restore the keys")
	if p.SavedSettings().Keys != control.DefaultBindings() {
		t.Errorf("saved %+v", p.SavedSettings())
	}
}

func TestMouse(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Settings.Fullscreen = true })
	if p.Status().Cursor {
		t.Error("a cursor over a full-screen board")
	}
	p.Send(control.Input{Kind: control.RightClicked})
	if !p.Status().Cursor {
		t.Error("no cursor in the menu")
	}
	p.Click("Settings")
	p.Click("►")
	p.Sees("8 steps/s")
	p.Click("Controls")
	p.Click("W")
	p.Press("I")
	p.Sees("Up|I")
	p.Click("◄")
	p.Click("Quit")
	if !p.HasQuit {
		t.Error("still running")
	}
}

func TestPadAloneCanLeaveAKeyPrompt(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Escape")
	p.Choose("Settings", "Up")
	p.PressPad(1, control.Back, control.Menu)
	p.DoesNotSee("Press a key")
	p.PressPad(1, control.Back)
	p.Sees("Today", "A: choose")
}

func TestRandomInputKeepsEveryPanelInTheWindow(t *testing.T) {
	p, random := gametest.NewPlayer(t, match.Walls), rand.New(rand.NewPCG(1, 1))
	sizes := []image.Point{{1, 1}, {40, 900}, {320, 240}, {700, 700}, {3840, 2160}}
	for range 1500 {
		switch roll := random.IntN(100); {
		case roll == 0:
			size := sizes[random.IntN(len(sizes))]
			p.ResizeTo(size.X, size.Y)
		case roll < 10:
			p.ClickAt(image.Pt(random.IntN(p.UI.View.Pixels.X), random.IntN(p.UI.View.Pixels.Y)))
		case roll < 20:
			p.Run(random.IntN(8))
		case roll < 40:
			p.PressPad(1+random.IntN(2), control.Up+control.Action(random.IntN(int(control.Menu))))
		default:
			keys := []string{"Up", "Down", "Down", "Left", "Right", "Enter", "Enter", "Escape", "Space", "K"}
			p.Press(keys[random.IntN(len(keys))])
		}
		for _, shape := range p.Shapes() {
			if p.UI.View.Pixels.X >= 320 && !shape.Visible().In(image.Rectangle{Max: p.UI.View.Pixels}) {
				t.Fatalf("%+v leaves a window of %v", shape, p.UI.View.Pixels)
			}
		}
	}
}

func TestMutingShowsAndIsSavedUnlessAFlagAskedForIt(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Muted = true })
	p.Sees("Muted")
	if p.SavedSettings().Muted || p.Volume() != 0 {
		t.Errorf("volume %d, saved %+v", p.Volume(), p.SavedSettings())
	}
	p.Press("M", "Right")
	if p.Text() != "Size 2   High score 2" || p.Volume() != 80 {
		t.Errorf("volume %d, screen %q", p.Volume(), p.Text())
	}
	p.Press("M")
	p.Sees("Muted")
	if !p.SavedSettings().Muted {
		t.Errorf("saved %+v", p.SavedSettings())
	}
}

func TestKeypadSteersAndWorksInMenus(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("I", "Keypad 2")
	if p.Head() != (world.Cell{X: 4, Y: 5}) {
		t.Errorf("head %v", p.Head())
	}
	p.Press("Escape", "Keypad 8", "Keypad 8", "Enter", "Keypad 6")
	p.Sees("8 steps/s")
}

func TestHintsFollowTheLayout(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	azerty := &control.Layout{Caps: [256]rune{control.KeyW: 'z', control.KeyA: 'q'}}
	p.Send(control.Input{Kind: control.LayoutChanged, Layout: azerty})
	p.Sees("Arrows or ZQSD")
}
