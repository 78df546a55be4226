package host_test

import (
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/modes/match"
)

func TestEachArcadeMixHasItsOwnSavedGame(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	var mixes []match.Setup
	for _, mix := range []struct {
		board  string
		apples int
		twists string
	}{{"medium", 1, ""}, {"medium", 1, "wrap"}, {"medium", 3, "wrap"}, {"small", 3, "wrap"}} {
		variant, err := match.ParseVariant(mix.board, mix.apples, mix.twists)
		if err != nil {
			t.Fatal(err)
		}
		mixes = append(mixes, match.Setup{Mode: match.Arcade, Variant: variant})
	}
	for _, setup := range mixes {
		p.Pick(setup)
		gametest.EatAnApple(p)
	}
	p = p.Relaunch()
	for _, setup := range mixes {
		p.Pick(setup)
		p.Sees("Enter: continue Arcade")
	}
}

func TestATurnBasedGameIsSavedAsTimePasses(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.TurnBased)
	for range 15 { // a key every second
		p.Press("Right", "Right", "Down", "Down")
	}
	p = p.KillAndRelaunch()
	p.Press("Enter")
	if steps := p.Board().Steps(); steps < 40 {
		t.Errorf("%d of 60 steps are left", steps)
	}
}

func TestAFinishedGameStaysSavedUntilItsScoreIsOnDisk(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.BlockScores(p)
	gametest.ReachScore(p, 2)
	p.Press("Space", "Space")
	crash(p)
	gametest.WantSavedScores(p, 2)
	gametest.FreeDisk(p)
	gametest.WantSavedScores(p.Relaunch())
}

func TestARunThatAResizeCutOffIsNotDisplaced(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	gametest.ReachScore(p, 11)
	p = p.Relaunch()
	gametest.ReachScore(p, 9)
	p.ResizeTo(701, 700)
	p.ResizeTo(702, 700)
	gametest.ReachScore(p, 6)
	gametest.WantSavedScores(p.Relaunch(), 6, 9, 11)
}
