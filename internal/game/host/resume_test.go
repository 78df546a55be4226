package host_test

import (
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
)

func TestContinuingSavesTheGameOnTheBoard(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 2)
	p = p.Relaunch()
	gametest.ReachScore(p, 6)
	for _, shown := range []string{"Score 2", "Size 6"} {
		p.UI.Nav.Go(route.Continue{Game: p.Mazes().Saved.All()[0]})
		p.Sees(shown, "Paused")
	}
}

func TestContinuingAGameThatIsOverShowsItsResult(t *testing.T) {
	over := replay.SavedGame{Name: replay.SavedPrefix, Game: gametest.Crashed(t).SavedReplay(profile.LastGame)}
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.SavedGames = []replay.SavedGame{over} })
	p.Press("Enter")
	p.Sees("You hit the wall")
}

func TestAGameIsFramedOnlyWhileTheWindowHasAnotherGrid(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 1)
	for _, width := range []int{1400, 700} {
		p.ResizeTo(width, 700)
		if framed := gametest.Framed(p); framed != (width != 700) {
			t.Errorf("at a width of %d, framed is %v", width, framed)
		}
	}
}

func resizeWhileWatching(p *gametest.Player) {
	p.UI.Nav.Go(route.Demo{})
	p.ResizeTo(800, 480)
	p.Press("Escape")
	p.Choose("Stop watching")
}

func TestAGameUnderWayIsFramedAfterAResizeWhileWatching(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	gametest.ReachScore(p, 6)
	resizeWhileWatching(p)
	p.Sees("Size 6")
	if !gametest.Framed(p) {
		t.Error("it is stretched")
	}
}

func TestAGameYetToBeginFillsAWindowResizedWhileWatching(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	resizeWhileWatching(p)
	if gametest.Framed(p) || p.Board().Columns != 19 {
		t.Errorf("got %+v", p.Board().Setup)
	}
}

func TestAResizeKeepsAMazeThatIsYetToBegin(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze)
	dealt := p.Board().World
	p.ResizeTo(800, 480)
	if p.Board().World != dealt {
		t.Error("it was dealt again")
	}
}
