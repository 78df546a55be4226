package play

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/scene"
)

// rewindSeconds is how much of the game one press goes back.
const rewindSeconds = 5

// seek rewinds a replay and plays on, or takes one step either way and pauses.
func (v *Viewer) seek(action control.Action) {
	now := v.board.Steps()
	switch action {
	case control.StepBack:
		v.phase = screen.Paused
		v.goToStep(now - 1)
	case control.StepOn:
		v.phase = screen.Paused
		v.goToStep(now + 1)
	default:
		v.rate = 1 // at a high rate, those few seconds would be gone again at once
		v.goToStep(now - int(rewindSeconds*v.board.presentSpeed()))
	}
}

// goToStep shows the game after so many steps. A replay that had ended plays on from there.
func (v *Viewer) goToStep(step int) {
	v.board.Match = v.seeker.Seek(step)
	if v.phase == screen.Ended {
		v.phase = screen.Running
	}
	v.endIfFinished()
}

// progressBar lies between the board and the hints.
func progressBar(view scene.View) image.Rectangle {
	margin := view.Pixels.X / 20
	height := max(2, view.Strip()/10)
	top := view.BetweenStrips().Max.Y + height/2
	return scene.RectAt(margin, top, view.Pixels.X-2*margin, height)
}

func (v *Viewer) drawProgress(c *scene.Canvas) {
	bar := progressBar(c.View())
	c.Put(bar, scene.Style{Fill: c.Theme().Outline})
	done := float64(v.board.Steps()) / float64(max(1, v.replay.Steps))
	bar.Max.X = bar.Min.X + scene.Round(done*float64(bar.Dx()))
	c.Put(bar, scene.Style{Fill: c.Theme().Accent})
}

// clickProgress goes to the place in the replay that a click points at. It reports whether the click was on the bar.
func (v *Viewer) clickProgress(at image.Point) bool {
	bar := progressBar(v.ui.View)
	if v.isDemo() || !at.In(bar.Inset(-v.ui.View.Strip()/2)) {
		return false
	}
	share := float64(at.X-bar.Min.X) / float64(bar.Dx())
	v.goToStep(scene.Round(share * float64(v.replay.Steps)))
	return true
}
