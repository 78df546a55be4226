package game

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/world"
)

func TestVersusMatchFromLobbyToResult(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.sees("Green", "Arrows", "Easy bot", "Nobody")
	p.press("Enter")
	p.sees("Green: Arrows    Blue: Easy bot", "|3")
	p.run(2)
	if p.board().Steps() != 0 || p.Pace() != 1 {
		t.Fatalf("%d steps in the countdown, at pace %v", p.board().Steps(), p.Pace())
	}
	for range match.RoundsToWin - 1 {
		for !p.board().BetweenRounds() {
			p.press("Up")
			p.run(1)
		}
		p.sees("Blue wins the round")
		p.run(2) // the pause after a round
	}
	p.sees("|3")
	p.press("Up")
	p.run(100)
	p.sees("Blue wins!", "1. Blue: Easy bot|3|1|2. Green: Arrows|0|0")
	if len(p.savedScores().Entries) != 0 || p.savedReplay(profile.LastGame).Scores[1] != 3 {
		t.Errorf("saved %+v", p.savedScores())
	}
}

func TestEachSeatSteersOnlyItsOwnSnake(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.settings.LineUp = match.LineUp{match.WASD, match.Pad2, match.IJKL, match.Keypad}
	p.send(control.Input{Kind: control.PadFound, Pad: 2})
	p.press("Enter", "Up", "W", "S", "J", "Keypad 6")
	p.pressPad(1, control.Down)
	p.pressPad(2, control.Up)
	p.run(countdownSeconds)
	for i, want := range []world.Dir{world.South, world.North, world.West, world.East} {
		if got := p.board().World.Snake(i).Heading(); got != want {
			t.Errorf("snake %d heads %v", i+1, got)
		}
	}
	p.press("W")
	p.send(control.Input{Kind: control.PadLost, Pad: 2})
	p.send(control.Input{Kind: control.PadFound, Pad: 2})
	p.sees("Paused")
	p.press("Space")
	if p.own().Phase != screen.Running || !slices.Contains(strings.Split(p.text(), "|"), "3") {
		t.Error("no countdown after a pause")
	}
}

func TestRoundHurriesOnceThePeopleAreOut(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.settings.LineUp = match.LineUp{match.Arrows, match.HardBot, match.HardBot}
	p.press("Enter")
	for p.board().World.Snake(0).Alive() {
		p.run(1)
	}
	if p.Pace() != 24 {
		t.Errorf("pace %v", p.Pace())
	}
}

func TestSeatWhoseKeysDoSomethingElseIsNotOffered(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.settings.LineUp = match.LineUp{match.Arrows, match.IJKL}
	p.press("Escape")
	p.choose("Settings", "Controls", "Mute")
	p.press("K", "Escape", "Escape")
	p.fromHome("Versus")
	for range match.VersusSeats() {
		if strings.Contains(p.text(), "|IJKL|") {
			t.Fatal(p.text())
		}
		p.choose("Blue")
	}
}
