package versus_test

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/world"
)

func TestVersusMatchFromLobbyToResult(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Sees("Arrows", "Easy bot", "Join, or add a bot")
	p.Press("Enter")
	p.Sees("Green: Arrows    Blue: Easy bot", "|3")
	p.Run(2)
	if p.Board().Steps() != 0 || p.Pace() != 1 {
		t.Fatalf("%d steps in the countdown, at pace %v", p.Board().Steps(), p.Pace())
	}
	for range match.RoundsToWin - 1 {
		for !p.Board().BetweenRounds() {
			p.Press("Up")
			p.Run(1)
		}
		p.Sees("Blue wins the round")
		p.Run(2) // the pause after a round
	}
	p.Sees("|3")
	p.Press("Up")
	p.Run(100)
	p.Sees("Blue wins!", "1. Blue: Easy bot|3|1|2. Green: Arrows|0|0")
	if len(p.SavedScores().Entries) != 0 || p.SavedReplay(profile.LastGame).Scores[1] != 3 {
		t.Errorf("saved %+v", p.SavedScores())
	}
}

func TestEachSeatSteersOnlyItsOwnSnake(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Settings.LineUp = match.LineUp{match.WASD, match.Pad2, match.IJKL, match.Keypad}
	p.Send(control.Input{Kind: control.PadFound, Pad: 2})
	p.Press("Enter", "Up", "W", "S", "J", "Keypad 6")
	p.PressPad(1, control.Down)
	p.PressPad(2, control.Up)
	p.Run(gametest.CountdownSeconds)
	for i, want := range []world.Dir{world.South, world.North, world.West, world.East} {
		if got := p.Board().World.Snake(i).Heading(); got != want {
			t.Errorf("snake %d heads %v", i+1, got)
		}
	}
	p.Press("W")
	p.Send(control.Input{Kind: control.PadLost, Pad: 2})
	p.Send(control.Input{Kind: control.PadFound, Pad: 2})
	p.Sees("Paused")
	p.Press("Space")
	if p.Own().Phase != screen.Running || !slices.Contains(strings.Split(p.Text(), "|"), "3") {
		t.Error("no countdown after a pause")
	}
}

func TestRoundHurriesOnceThePeopleAreOut(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Settings.LineUp = match.LineUp{match.Arrows, match.HardBot, match.HardBot}
	p.Press("Enter")
	for p.Board().World.Snake(0).Alive() {
		p.Run(1)
	}
	if p.Pace() != 24 {
		t.Errorf("pace %v", p.Pace())
	}
}

func TestSeatWhoseKeysDoSomethingElseIsNotOffered(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Settings.LineUp = match.LineUp{match.Arrows, match.IJKL}
	p.Press("Escape")
	p.Choose("Settings", "Controls", "Mute")
	p.Press("K", "Escape", "Escape")
	p.FromHome("Versus")
	for range match.VersusSeats() {
		if strings.Contains(p.Text(), "|IJKL|") {
			t.Fatal(p.Text())
		}
		p.Choose("Blue")
	}
}
