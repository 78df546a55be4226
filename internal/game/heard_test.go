package game

import (
	"slices"
	"testing"

	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/settings"
	"snake/internal/sfx"
)

func inLook(look settings.Look) func(*Config) { return func(c *Config) { c.Settings.Look = look } }

// wantHeard checks the sounds since it was last called.
func (p *player) wantHeard(want ...sfx.Sound) {
	p.t.Helper()
	if !slices.Equal(p.heard, want) {
		p.t.Errorf("heard %v, want %v", p.heard, want)
	}
	p.heard = nil
}

func TestClassicCrunchesAndBeepsInAnyLook(t *testing.T) {
	for _, look := range settings.Looks() {
		p := newPlayer(t, match.Classic, inLook(look))
		p.reachScore(6)
		p.wantHeard(sfx.Crunch)
		p.press("Down", "Right", "Up", "Left")
		p.run(1)
		p.press("Down")
		p.run(4)
		p.wantHeard(sfx.Beep)
	}
}

func TestWallsSoundsAsItLooks(t *testing.T) {
	for look, want := range map[settings.Look][]sfx.Sound{
		settings.Blocks: {sfx.Crunch, sfx.Beep},
		settings.Garden: {sfx.Bite, sfx.Thud},
	} {
		p := newPlayer(t, match.Walls, inLook(look))
		p.reachScore(1)
		p.run(100)
		p.wantHeard(want...)
	}
}

func TestABeatenRecordIsCheered(t *testing.T) {
	p := newPlayer(t, match.Walls, inLook(settings.Garden))
	for _, tc := range []struct {
		score   int
		cheered bool
	}{{1, false}, {1, false}, {2, true}} {
		p.reachScore(tc.score)
		p.run(100)
		if slices.Contains(p.heard, sfx.Cheer) != tc.cheered {
			t.Errorf("at a score of %d, heard %v", tc.score, p.heard)
		}
		p.press("Enter")
	}
}

func TestAClearedMazeIsCheeredAndTheLastHasAFanfare(t *testing.T) {
	p, levels := newPlayer(t, match.Maze), []*maze.Level{ring(t, "First", "1"), ring(t, "Last", "2")}
	p.Mazes().Campaign.Levels = func() []*maze.Level { return levels }
	p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Maze}})
	p.press("Right")
	p.run(100)
	p.wantHeard(sfx.Bite, sfx.Cheer)
	p.press("Enter", "Right")
	p.run(100)
	p.wantHeard(sfx.Bite, sfx.QuickBite1, sfx.Fanfare)
}

func TestAMatchIsCountedInAndEndsInAFanfare(t *testing.T) {
	heard := wonMatch(t).heard
	countIn := []sfx.Sound{sfx.Pip, sfx.Pip, sfx.Pip, sfx.Go}
	if !slices.Equal(heard[:len(countIn)], countIn) || heard[len(heard)-1] != sfx.Fanfare {
		t.Errorf("heard %v", heard)
	}
}

func TestWatchingIsSilentAboveDoubleSpeed(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Start = route.Demo{} })
	for _, want := range [][]sfx.Sound{{sfx.Bite}, {sfx.Bite}, nil} {
		for before := p.board().Score(); p.board().Score() == before; {
			p.run(1)
		}
		p.wantHeard(want...)
		p.press("Right")
	}
}
