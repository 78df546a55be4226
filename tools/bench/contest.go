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
		start := time.Now()
		defer steerAll(players)()
		time.Sleep(length)
		elapsed := time.Since(start)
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
		}
	})
	return costs
}

// steerAll steers the players on every beat, until it is stopped.
func steerAll(players []player) (stop func()) {
	done := make(chan struct{})
	go func() {
		beats := time.NewTicker(beat)
		defer beats.Stop()
		for count := 0; ; count++ {
			for _, p := range players {
				if p.steer != nil {
					p.steer(count)
				}
			}
			select {
			case <-beats.C:
			case <-done:
				return
			}
		}
	}()
	return func() { done <- struct{}{} }
}

// checkMoving fails if the game has ended, which would have made it look cheap.
func checkMoving(t rig.T, p *rig.Program) {
	const looks = 50
	before := p.Picture().Pix
	for range looks {
		time.Sleep(50 * time.Millisecond)
		if !bytes.Equal(p.Picture().Pix, before) {
			return
		}
	}
	t.Fatalf("the game has ended: %s", p.Title())
}
