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
	phrases = append(phrases, ui.F("%s: pause", d.Wording(d.KeyName(control.Pause), "Y")))
	if !v.isDemo() {
		phrases = append(phrases, v.rewindHint())
	}
	return append(phrases, d.Wording(ui.T("Esc: menu"), ui.T("Start: menu")))
}

func (v *Viewer) rewindHint() string {
	key := v.ui.KeyWord(v.ui.Devices.Keyboard().SeekName(control.Rewind))
	return v.ui.F("%s: rewind", v.ui.Devices.Wording(key, "B"))
}

func (v *Viewer) drawPause(c *scene.Canvas) {
	ui := v.ui
	d := ui.Devices
	if v.isDemo() || d.TouchOnly() {
		v.board.drawPause(c)
		return
	}
	keyboard := d.Keyboard()
	stepKeys := ui.F("[%s] [%s]: step", keyboard.SeekName(control.StepBack), keyboard.SeekName(control.StepOn))
	widget.Hint(c,
		ui.F("Paused at step %d of %d", v.board.Steps(), v.replay.Steps),
		d.Wording(stepKeys, ui.T("LB and RB: step")),
		v.rewindHint(),
		ui.F("%s: play", d.Wording(d.KeyName(control.Pause), "A")),
	)
}
