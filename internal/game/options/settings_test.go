package options_test

import (
	"image"
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/sfx"
	"snake/internal/text/locale"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// onSetting has the cursor on a row of Settings.
func onSetting(t *testing.T, label string) *gametest.Player {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Escape")
	p.Choose("Settings")
	p.MoveTo(label)
	return p
}

// wantValue checks the choice that has the focus.
func wantValue(p *gametest.Player, want string) {
	p.T.Helper()
	p.Sees(p.Focused() + "|◄|" + want + "|►")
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
		"Turn-based":  func(p *gametest.Player) bool { return p.SavedSettings().TurnBased },
		"Two buttons": func(p *gametest.Player) bool { return p.SavedSettings().TwoButtons },
		"Motion":      func(p *gametest.Player) bool { return p.SavedSettings().Motion },
	} {
		p := onSetting(t, label)
		for _, key := range []string{"Enter", "Space"} {
			before := isOn(p)
			p.Press(key)
			if isOn(p) == before {
				t.Errorf("%s did not switch %s", key, label)
			}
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
	prompted := onSetting(t, "Mute")
	prompted.Press("Enter")
	q, _ := control.ParseKey("Q")
	for _, p := range []*gametest.Player{gametest.NewPlayer(t, match.Classic), prompted} {
		p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: q, Ctrl: true}})
		if !p.HasQuit {
			t.Errorf("still on %q", p.Text())
		}
	}
}

func TestASecondKeyIsBoundBesideTheFirst(t *testing.T) {
	p := onSetting(t, "Mute")
	p.Press("Right", "Enter", "N")
	p.Sees("Mute|M|N|")
}

func TestAClickCancelsAKeyPrompt(t *testing.T) {
	p := onSetting(t, "Mute")
	p.Press("Enter")
	p.Send(control.Input{Kind: control.Pointed})
	p.Sees("Press a key", "Esc: cancel")
	p.ClickAt(image.Point{})
	p.DoesNotSee("Press a key")
}

func TestAHeldKeyNeitherAnswersNorCancelsAPrompt(t *testing.T) {
	p := onSetting(t, "Mute")
	p.Press("Enter")
	p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: control.KeyDown, Repeat: true}})
	p.Sees("Press a key")
}

func TestAJoysticksButtonIsAssignedUnlessItIsNeeded(t *testing.T) {
	p := openSettings(gametest.NewPlayer(t, match.Classic, gametest.OnAHandheld(control.PlainJoystick)))
	p.Choose("Joystick buttons", "Pause")
	p.Send(control.Input{Kind: control.PadPressed, Pad: 1, Button: 1})
	p.Sees("Press a button", "needed elsewhere")
	p.Send(control.Input{Kind: control.PadPressed, Pad: 1, Button: 9})
	p.Sees("Pause|Button 9")
	p.Choose("Restore the buttons")
	if p.SavedSettings().StickButtons != control.DefaultStickButtons() {
		t.Errorf("saved %v", p.SavedSettings().StickButtons)
	}
}

func openSettings(p *gametest.Player) *gametest.Player {
	p.UI.Nav.Go(route.Settings{})
	p.Settle()
	return p
}

// allControls collects the controls of the tabs before Language, by their IDs.
func allControls(p *gametest.Player) map[string]kit.Placed {
	controls := map[string]kit.Placed{}
	for range 3 {
		for _, c := range p.Layout().Controls[1:] {
			controls[c.ID] = c
		}
		p.Press(".")
	}
	return controls
}

func TestEverySettingHasHelp(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnAHandheld(control.PlayStationPad))
	for id, setting := range allControls(openSettings(p)) {
		if setting.Help == "" {
			t.Errorf("%s has no help", id)
		}
	}
}

func TestAKioskHidesTheOwnersSettings(t *testing.T) {
	owner := allControls(openSettings(gametest.NewPlayer(t, match.Classic)))
	visitor := allControls(openSettings(gametest.NewPlayer(t, match.Classic, gametest.InKiosk)))
	for _, id := range []string{"Full screen", "Open on"} {
		if owner[id].Control == nil || visitor[id].Control != nil {
			t.Errorf("the owner has %v, and a visitor %v", owner[id], visitor[id])
		}
	}
}

func TestRumbleIsOfferedOnceThereHasBeenAPad(t *testing.T) {
	p := onSetting(t, "Sensitivity")
	p.DoesNotSee("Rumble")
	p.Send(control.Input{Kind: control.PadFound, Pad: 1})
	p.Send(control.Input{Kind: control.PadLost, Pad: 1})
	p.Choose("Rumble")
	if p.SavedSettings().Rumble {
		t.Error("still on")
	}
}

func TestTheStartSettingComesRound(t *testing.T) {
	p := onSetting(t, "Open on")
	for _, want := range []settings.Start{settings.StartHome, settings.StartClassic, settings.StartAuto} {
		p.Press("Right")
		if got := p.SavedSettings().Start; got != want {
			t.Errorf("saved %s, want %s", got, want)
		}
	}
}

func TestChoosingASpeedEndsTurnBasedPlay(t *testing.T) {
	p := openSettings(gametest.NewPlayer(t, match.Classic, gametest.TurnBased))
	wantValue(p, "Turn-based")
	p.Press("Right")
	wantValue(p, "Normal")
	if p.SavedSettings().TurnBased {
		t.Error("still turn-based")
	}
}

func TestASettingThatTheGameInHandIgnoresSaysSo(t *testing.T) {
	for name, c := range map[string]struct {
		start   route.Route
		ignored []string
	}{
		"Home":        {route.Home{}, nil},
		"Classic":     {game.RouteToMode(match.Classic), nil},
		"Walls":       {game.RouteToMode(match.Walls), []string{"Motion"}},
		"a challenge": {route.NewGame{Setup: gametest.PlainChallenge(1)}, []string{"Speed"}},
		"a puzzle":    {route.PlayPuzzle{}, []string{"Speed", "Turn-based", "Two buttons"}},
		"the demo":    {route.Demo{}, []string{"Turn-based", "Two buttons"}},
	} {
		p := openSettings(gametest.NewPlayer(t, match.Classic, func(config *game.Config) { config.Start = c.start }))
		var ignored []string
		for range 3 {
			for _, shape := range p.Shapes() {
				for _, setting := range p.Layout().Controls {
					if shape.Text == "Does not apply to this game" && shape.Rect.Overlaps(setting.Rect) {
						ignored = append(ignored, setting.Label)
					}
				}
			}
			p.Press(".")
		}
		if !slices.Equal(ignored, c.ignored) {
			t.Errorf("%s ignores %v, want %v", name, ignored, c.ignored)
		}
	}
}

func TestThePictureFollowsTheLook(t *testing.T) {
	p := onSetting(t, "Look")
	withoutText := func() []scene.Shape {
		return slices.DeleteFunc(slices.Clone(p.Shapes()), func(s scene.Shape) bool { return s.Text != "" })
	}
	inGarden := withoutText()
	p.Press("Left")
	wantValue(p, "Blocks")
	if slices.Equal(withoutText(), inGarden) {
		t.Error("the picture has not changed")
	}
}

func TestTheGlobeOpensOnThePresentLanguage(t *testing.T) {
	byGlobe := func(c *game.Config) { c.Start = route.Languages{} }
	p := gametest.NewPlayer(t, match.Classic, gametest.Speaking("ru"), byGlobe)
	if p.Focused() != "Русский" {
		t.Errorf("the focus is on %s", p.Focused())
	}
	p.Choose("English")
	p.Sees("Settings")
	if p.SavedSettings().Language != locale.English || p.Focused() != "English" {
		t.Errorf("saved %q, with the focus on %s", p.SavedSettings().Language, p.Focused())
	}
}

func TestSensitivitySetsTheLengthOfASwipe(t *testing.T) {
	for key, want := range map[string]int{"Left": 29, "Tab": 22, "Right": 15} {
		p := onSetting(t, "Sensitivity")
		p.Press(key)
		p.Pick(match.Setup{Mode: match.Classic})
		start := image.Pt(300, 300)
		p.Finger(1, control.Pressed, start)
		length := 0
		for ; p.Pace() == 0 && length < 99; length++ {
			p.Finger(1, control.Pointed, start.Add(image.Pt(0, length+1)))
		}
		if length != want {
			t.Errorf("at %s, a swipe takes %d pixels, want %d", p.Sensitivity(), length, want)
		}
	}
}

func TestAnUnsteadyTapOnAPageCountsAtHighSensitivity(t *testing.T) {
	p := onSetting(t, "Sensitivity")
	p.Press("Right")
	at := p.MiddleOf("Two buttons")
	p.Stroke(at, at.Add(image.Pt(18, 0)))
	if !p.Settings.TwoButtons {
		t.Error("the tap was taken for a drag")
	}
}
