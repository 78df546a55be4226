package play

import (
	"snake/internal/control"
	"snake/internal/game/screen"
)

// rewindSeconds is how far one press goes back, in time as it was watched.
const rewindSeconds = 5

// seek rewinds a replay and plays on, or takes one step either way and pauses.
func (v *Viewer) seek(action control.Action) {
	steps := map[control.Action]int{
		control.Rewind:   -int(rewindSeconds * v.speed()),
		control.StepBack: -1,
		control.StepOn:   1,
	}[action]
	v.board.Match = v.seeker.Seek(v.board.Steps() + steps)
	switch {
	case action != control.Rewind:
		v.phase = screen.Paused
	case v.phase == screen.Ended:
		v.phase = screen.Running
	}
	v.endIfFinished()
}
