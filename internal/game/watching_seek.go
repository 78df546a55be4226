package game

import (
	"snake/internal/control"
	"snake/internal/player/replay"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// rewindSeconds is how far one press goes back, in time as it was watched.
const rewindSeconds = 5

// reel is a replay, and the means to find any step of it.
type reel struct {
	*replay.Reel
	replay *replay.Replay
}

// seek rewinds and plays on, or takes one step either way and pauses.
func (w *watching) seek(action control.Action) {
	by := map[control.Action]int{
		control.Rewind:   -rewindSeconds * w.speed() * w.rate,
		control.StepBack: -1,
		control.StepOn:   1,
	}[action]
	w.game.Match = w.reel.Seek(w.game.Steps() + by)
	switch {
	case action != control.Rewind:
		w.phase = paused
	case w.phase == ended:
		w.phase = running
	}
	w.endIfFinished()
}

func (w *watching) rewindHint() string {
	return w.F("%s: rewind", w.devices.wording(w.keyWord(w.devices.keyboard().SeekName(control.Rewind)), "B"))
}

func (w *watching) drawPause(c *scene.Canvas) {
	if w.reel == nil || w.devices.touchOnly() {
		w.game.drawPause(c)
		return
	}
	keyboard := w.devices.keyboard()
	keys := w.F("[%s] [%s]: step", keyboard.SeekName(control.StepBack), keyboard.SeekName(control.StepOn))
	widget.Hint(c,
		w.F("Paused at step %d of %d", w.game.Steps(), w.reel.replay.Steps),
		w.devices.wording(keys, w.T("LB and RB: step")),
		w.rewindHint(),
		w.F("%s: play", w.devices.wording(w.devices.keyName(control.Pause), "A")),
	)
}
