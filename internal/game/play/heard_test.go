package play_test

import (
	"slices"
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/settings"
	"snake/internal/sfx"
	"snake/internal/world"
)

// wantHeard checks the sounds since it was last called.
func wantHeard(p *gametest.Player, want ...sfx.Sound) {
	p.T.Helper()
	if !slices.Equal(p.Heard, want) {
		p.T.Errorf("heard %v, want %v", p.Heard, want)
	}
	p.Heard = nil
}

func TestClassicCrunchesAndBeepsInAnyLook(t *testing.T) {
	for _, look := range settings.Looks() {
		p := gametest.NewPlayer(t, match.Classic, gametest.InLook(look))
		gametest.ReachScore(p, 6)
		wantHeard(p, sfx.Crunch)
		p.Press("Down", "Right", "Up", "Left")
		p.Run(1)
		p.Press("Down")
		p.Run(4)
		wantHeard(p, sfx.Beep)
	}
}

func TestWallsSoundsAsItLooks(t *testing.T) {
	for look, want := range map[settings.Look][]sfx.Sound{
		settings.Blocks: {sfx.Crunch, sfx.Beep},
		settings.Garden: {sfx.Bite, sfx.Thud},
	} {
		p := gametest.NewPlayer(t, match.Walls, gametest.InLook(look))
		gametest.ReachScore(p, 1)
		p.Run(100)
		wantHeard(p, want...)
	}
}

func TestABeatenRecordIsCheered(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls, gametest.InLook(settings.Garden))
	for _, tc := range []struct {
		score   int
		cheered bool
	}{{1, false}, {1, false}, {2, true}} {
		gametest.ReachScore(p, tc.score)
		p.Run(100)
		if slices.Contains(p.Heard, sfx.Cheer) != tc.cheered {
			t.Errorf("at a score of %d, heard %v", tc.score, p.Heard)
		}
		p.Press("Enter")
	}
}

func TestAClearedMazeIsCheeredAndTheLastHasAFanfare(t *testing.T) {
	p, levels := gametest.NewPlayer(
		t,
		match.Maze,
	), []*maze.Level{
		gametest.Ring(t, "First", "1"),
		gametest.Ring(t, "Last", "2"),
	}
	p.Mazes().Campaign.Fill(func() []*maze.Level { return levels })
	p.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Maze}})
	p.Press("Right")
	p.Run(100)
	wantHeard(p, sfx.Turn(world.East), sfx.Bite, sfx.Cheer)
	p.Press("Enter", "Right")
	p.Run(100)
	wantHeard(p, sfx.Turn(world.East), sfx.Bite, sfx.QuickBite1, sfx.Fanfare)
}

func TestAMatchIsCountedInAndEndsInAFanfare(t *testing.T) {
	heard := slices.DeleteFunc(gametest.WonMatch(t).Heard, func(s sfx.Sound) bool { return s == sfx.Turn(world.South) })
	countIn := []sfx.Sound{sfx.Pip, sfx.Pip, sfx.Pip, sfx.Go}
	if !slices.Equal(heard[:len(countIn)], countIn) || heard[len(heard)-1] != sfx.Fanfare {
		t.Errorf("heard %v", heard)
	}
}

func TestWatchingIsSilentAboveDoubleSpeed(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Start = route.Demo{} })
	for _, want := range [][]sfx.Sound{{sfx.Bite}, {sfx.Bite}, nil} {
		for before := p.Board().Score(); p.Board().Score() == before; {
			p.Run(1)
		}
		wantHeard(p, want...)
		p.Press("Right")
	}
}
