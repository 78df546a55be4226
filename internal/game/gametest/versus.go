package gametest

import (
	"slices"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
)

// CountdownSeconds is the length of the countdown before a round.
const CountdownSeconds = 3

// PlayToResult lets a game between players run out, and waits until its result takes input.
func PlayToResult(p *Player) {
	p.T.Helper()
	p.Run(10_000)
	p.WantPhase(screen.Ended)
	p.At(p.UI.Clock + 2*time.Second)
}

// Family is a lobby that so many pads have joined. The first pad works the menu.
func Family(t *testing.T, pads int, tweaks ...func(*game.Config)) *Player {
	p := NewPlayer(t, match.Versus, tweaks...)
	for pad := 1; pad <= pads; pad++ {
		p.PressPad(pad, control.Confirm)
	}
	return p
}

// WantSeats ends the test unless these players are seated, in this order.
func WantSeats(p *Player, want ...match.Seat) {
	p.T.Helper()
	if got := p.UI.Devices.Players().Seats(); !slices.Equal(got, want) {
		p.T.Fatalf("seats %v, want %v", got, want)
	}
}

// WonMatch is a whole match in which snake 2 steers into a wall in every round.
func WonMatch(t *testing.T) *Player {
	p := NewPlayer(t, match.Versus)
	p.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Versus, Seats: []match.Seat{match.Arrows, match.WASD}}})
	for !p.Board().Over() {
		p.Press("S")
		p.Run(1)
		if p.Board().BetweenRounds() {
			p.Sees("Green wins the round")
		}
	}
	return p
}
