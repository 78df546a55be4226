package game

import (
	"testing"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
)

func TestSelectPausesAndCostsNothing(t *testing.T) {
	paused := newPlayer(t, match.Walls)
	paused.pressPad(1, control.Down, control.PauseOnly)
	if phase := paused.own().Phase; phase != screen.Paused {
		t.Errorf("the game is in phase %d", phase)
	}
	inMenu := newPlayer(t, match.Walls)
	inMenu.pressPad(1, control.Down, control.Menu)
	inEditor, _ := editorOn(t, yard)
	for name, p := range map[string]*player{
		"a paused game": paused, "a menu": inMenu, "the editor": inEditor, "a puzzle": newPuzzler(t),
		"a result": crashed(t), "Home": newPlayer(t, match.Classic, onHome),
	} {
		p.pressPad(1, control.None)
		before := p.text()
		p.pressPad(1, control.PauseOnly)
		if after := p.text(); after != before {
			t.Errorf("%s went from %q to %q", name, before, after)
		}
	}
}

// withMenuOn starts the game on a handheld that has no Start.
func withMenuOn(button control.MenuButton) func(*Config) {
	return func(c *Config) {
		onAHandheld(control.XboxPad)(c)
		c.Devices.Pads[0].MenuButton = button
	}
}

func TestHintsNameTheButtonThatStandsInForStart(t *testing.T) {
	newPlayer(t, match.Classic, withMenuOn(control.MenuOnX)).sees("Y: pause", "X: Home")
	p := newPlayer(t, match.Classic, withMenuOn(control.MenuOnY))
	p.sees("Y: Home")
	p.doesNotSee("pause")
}

func TestSwappingLeavesATwoButtonPadAbleToChoose(t *testing.T) {
	p := newPlayer(t, match.Walls, withMenuOn(control.MenuOnB), func(c *Config) { c.Settings.SwapButtons = true })
	p.pressPad(1, control.Menu)
	p.chooseByPad(1, "Settings")
	p.sees("Volume", "A: choose")
}
