package play

import (
	"fmt"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Draw adds the board to the canvas, and the hints or the result.
func (v *Viewer) Draw(c *scene.Canvas, covered bool) {
	v.board.draw(c)
	if covered {
		return
	}
	if !v.isDemo() && v.phase != screen.Ended {
		v.drawProgress(c)
	}
	switch v.phase {
	case screen.Ended:
		v.result.draw(c)
	case screen.Paused:
		v.drawPause(c)
	default:
		widget.Hint(c, v.hint()...)
		if v.board.BetweenRounds() {
			v.board.drawRoundResult(c)
		}
	}
}

func (v *Viewer) hint() []string {
	ui := v.ui
	d := ui.Devices
	name := ui.T("Replay")
	if v.isDemo() {
		name = ui.T("Demo")
	}
	phrases := []string{fmt.Sprintf("%s ×%d", name, v.rate), ui.T("◄ ►: speed")}
	if d.TouchOnly() {
		return phrases
	}
	phrases = append(phrases, d.Hint(control.Pause, ui.C("hint", "pause")))
	if !v.isDemo() {
		phrases = append(phrases, v.rewindHint())
	}
	return append(phrases, d.Hint(control.Menu, ui.C("hint", "menu")))
}

func (v *Viewer) rewindHint() string {
	return v.ui.Devices.Hint(control.Rewind, v.ui.C("hint", "rewind"))
}

func (v *Viewer) drawPause(c *scene.Canvas) {
	ui := v.ui
	d := ui.Devices
	if v.isDemo() || d.TouchOnly() {
		v.board.drawPause(c)
		return
	}
	stepKeys := fmt.Sprintf("[%s] [%s]", d.Name(control.StepBack), d.Name(control.StepOn))
	widget.Hint(c,
		ui.F("Paused at step %d of %d", v.board.Steps(), v.replay.Steps),
		d.HintFor(stepKeys, ui.C("hint", "step")),
		v.rewindHint(),
		d.Hint(control.Pause, ui.C("hint", "play")),
	)
}
