package main

import (
	"bytes"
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
	own      float64 // MB of the resident memory that is neither a file nor shared
}

// sideBySide plays some games at the same time, so that a busy spell of the machine falls on all alike.
// It tries twice, since a snake that is steered blindly can crash.
func sideBySide(length time.Duration, games ...starter) (costs []cost) {
	if try(func() { costs = playAll(length, games) }) {
		return costs
	}
	return playAll(length, games)
}

// playAll starts the games together, and measures them once the last one is under way.
func playAll(length time.Duration, games []starter) []cost {
	costs := make([]cost, len(games))
	rig.Scope(func(scope rig.T) {
		t := &sharedT{T: scope}
		players := startAll(t, games)
		before := make([]time.Duration, len(games))
		for i, p := range players {
			before[i] = used(t, p.Program)
		}
		start := time.Now()
		time.Sleep(length)
		elapsed := time.Since(start)
		for i, p := range players {
			costs[i].cpu = milliseconds(used(t, p.Program)-before[i]) / elapsed.Seconds()
			costs[i].resident = rig.Resident(t, p.Process.Pid)
			costs[i].own = rig.OwnMemory(t, p.Process.Pid)
		}
		for _, p := range players {
			if p.finish != nil {
				p.finish()
			}
		}
		atOnce(t, len(players), func(i int) { checkMoving(t, players[i].Program) })
	})
	return costs
}

func startAll(t *sharedT, games []starter) []player {
	desktops := make([]*rig.Desktop, len(games))
	for i := range games {
		desktops[i] = rig.NewDesktop(t, 1920, 1080)
	}
	players := make([]player, len(games))
	atOnce(t, len(games), func(i int) {
		players[i] = games[i](t, desktops[i])
		if players[i].steer != nil {
			t.Cleanup(players[i].keepSteering())
		}
	})
	return players
}

// keepSteering steers on every beat, until it is stopped.
func (p player) keepSteering() (stop func()) {
	done := make(chan struct{})
	go func() {
		beats := time.Tick(beat)
		for count := 0; ; count++ {
			p.steer(count)
			select {
			case <-beats:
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
