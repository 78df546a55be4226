package host

import (
	"fmt"
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// Draw adds the board to the canvas, and the buttons or the result.
func (v *Viewer) Draw(c *scene.Canvas, covered bool) {
	v.recording.Draw(c)
	switch {
	case covered:
	case v.result != nil:
		v.result.draw(c)
	default:
		v.drawProgress(c)
		v.buttons().Draw(c)
	}
}

// buttons is the row below the board.
func (v *Viewer) buttons() *kit.Layout {
	ui := v.ui
	d := ui.Devices
	play := ui.T("Pause")
	if v.paused {
		play = ui.T("Play")
	}
	buttons := []screen.BarButton{{Label: ui.T("Menu"), Key: d.MenuName(), Press: v.openMenu}}
	if v.canSeek() {
		buttons = append(buttons, screen.BarButton{Label: ui.T("Rewind"), Key: d.Name(control.Rewind), Press: v.rewind})
	}
	toggle := func() { v.paused = !v.paused }
	buttons = append(buttons, screen.BarButton{Label: play, Key: d.Name(control.Pause), Press: toggle})
	return ui.Bar(buttons, v.stepper())
}

// stepper shows the step while steps can be taken one by one, and otherwise the rate.
func (v *Viewer) stepper() kit.Node {
	progress := v.recording.Progress()
	value := fmt.Sprintf("×%d", v.rate)
	adjust := v.changeRate
	if v.canSeek() && (v.paused || progress.HasNoClock) {
		value = fmt.Sprintf("%d/%d", progress.Step, progress.Length)
		adjust = v.stepBy
	}
	return kit.Panel(kit.Raised, kit.Stepper(kit.Text{Words: value, Size: kit.Small, Align: kit.Centre}, adjust))
}

// progressBar lies between the board and the buttons.
func (v *Viewer) progressBar() image.Rectangle {
	buttons := v.ui.BarArea()
	height := max(2, v.ui.View.Strip()/14)
	return scene.RectAt(buttons.Min.X, buttons.Min.Y-height*5/2, buttons.Dx(), height)
}

func (v *Viewer) drawProgress(c *scene.Canvas) {
	if !v.canSeek() {
		return
	}
	progress := v.recording.Progress()
	bar := v.progressBar()
	c.Put(bar, scene.Style{Fill: c.Theme().Outline})
	bar.Max.X = bar.Min.X + scene.Round(float64(progress.Step)/float64(progress.Length)*float64(bar.Dx()))
	c.Put(bar, scene.Style{Fill: c.Theme().Accent})
}

// click presses a button, goes to a place on the progress bar, or else pauses.
func (v *Viewer) click(at image.Point) {
	bar := v.progressBar()
	switch {
	case v.buttons().Click(at):
	case v.canSeek() && at.In(bar.Inset(-v.ui.View.Strip()/2)):
		share := float64(at.X-bar.Min.X) / float64(bar.Dx())
		v.goToStep(scene.Round(share * float64(v.recording.Progress().Length)))
	default:
		v.paused = !v.paused
	}
}
