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
