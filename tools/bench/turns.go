package main

import (
	"bytes"
	"syscall"
	"time"

	"snake/tools/rig"
)

// round is how long a game is steered at a time.
const round = 2400 * time.Millisecond

// playing starts a game, and returns what steers it for a round.
type playing func(rig.T, *rig.Desktop) (p *rig.Program, steer func())

// cost is what a game takes to play.
type cost struct {
	cpu      float64 // ms/s, in the median round
	resident float64 // MB
}

// contender is a game on a display of its own. It is frozen between its turns.
type contender struct {
	*rig.Program
	steer func()
	loads []float64
}

// inTurns measures games a round each in turn, so that a busy spell of the
// machine falls on all alike.
func inTurns(games ...playing) (costs []cost) {
	rig.Scope(func(t rig.T) {
		var contenders []*contender
		for _, start := range games {
			p, steer := start(t, rig.NewDesktop(t, 1920, 1080))
			steer()
			rig.Check(t, p.Process.Signal(syscall.SIGSTOP))
			contenders = append(contenders, &contender{Program: p, steer: steer})
		}
		for range 5 {
			for _, c := range contenders {
				rig.Check(t, c.Process.Signal(syscall.SIGCONT))
				c.loads = append(c.loads, load(t, c.Program, c.steer))
				rig.Check(t, c.Process.Signal(syscall.SIGSTOP))
			}
		}
		for _, c := range contenders {
			costs = append(costs, cost{median(c.loads), rig.Resident(t, c.Process.Pid)})
			c.checkMoving(t)
			c.Kill()
		}
	})
	return costs
}

// checkMoving fails if the game had ended, which would have made it look cheap.
func (c *contender) checkMoving(t rig.T) {
	rig.Check(t, c.Process.Signal(syscall.SIGCONT))
	for range 2 {
		before := c.Picture().Pix
		rig.Until(t, c.Title()+" to move", func() bool { return !bytes.Equal(c.Picture().Pix, before) })
	}
}
