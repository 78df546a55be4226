package main

import (
	"bytes"
	"syscall"
	"time"

	"snake/tools/rig"
)

const (
	// beat is how often a game is steered.
	beat = 600 * time.Millisecond
	// shortRun is how long a game is measured if every second of it is alike.
	shortRun = 20 * beat
)

// player is a running game, and what keeps it going.
type player struct {
	*rig.Program
	steer  func(beat int) // nil if the game needs no keys
	finish func()         // collects or checks results at the end; may be nil
}

// starter starts a game on a display of its own.
type starter func(rig.T, *rig.Desktop) player

// cost is what a game takes to play.
type cost struct {
	cpu      float64 // ms/s
	resident float64 // MB
}

// sideBySide plays some games at the same time, so that a busy spell of the
// machine falls on all alike. Each game is frozen until the last one has started.
func sideBySide(length time.Duration, games ...starter) []cost {
	costs := make([]cost, len(games))
	rig.Scope(func(t rig.T) {
		players := make([]player, len(games))
		before := make([]time.Duration, len(games))
		for i, start := range games {
			players[i] = start(t, rig.NewDesktop(t, 1920, 1080))
			rig.Check(t, players[i].Process.Signal(syscall.SIGSTOP))
		}
		for i, p := range players {
			before[i] = used(t, p.Program)
			rig.Check(t, p.Process.Signal(syscall.SIGCONT))
		}
		elapsed := steerAll(players, length)
		for i, p := range players {
			costs[i].cpu = milliseconds(used(t, p.Program)-before[i]) / elapsed.Seconds()
			costs[i].resident = rig.Resident(t, p.Process.Pid)
		}
		for _, p := range players {
			if p.finish != nil {
				p.finish()
			}
		}
		for _, p := range players {
			checkMoving(t, p.Program)
			p.Kill()
		}
	})
	return costs
}

// steerAll steers the players on every beat, and returns how long that took.
func steerAll(players []player, length time.Duration) time.Duration {
	start := time.Now()
	for count := range int(length / beat) {
		for _, p := range players {
			if p.steer != nil {
				p.steer(count)
			}
		}
		time.Sleep(time.Until(start.Add(time.Duration(count+1) * beat)))
	}
	return time.Since(start)
}

// checkMoving fails if the game has ended, which would have made it look cheap.
func checkMoving(t rig.T, p *rig.Program) {
	for range 2 {
		before := p.Picture().Pix
		rig.Until(t, p.Title()+" to move", func() bool { return !bytes.Equal(p.Picture().Pix, before) })
	}
}
