package game

import (
	"testing"

	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
)

func TestContinuingSavesTheGameOnTheBoard(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(2)
	p = p.relaunch()
	p.reachScore(6)
	for _, swap := range []struct{ offered, shown string }{
		{"score 2|Walls", "Score 2"},
		{"score 6|Classic", "Size 6"},
	} {
		p.fromHome("Continue+")
		p.sees(swap.offered)
		p.press("Enter")
		p.sees(swap.shown, "Paused")
	}
}

func TestContinuingAGameThatIsOverShowsItsResult(t *testing.T) {
	over := replay.SavedGame{Name: replay.SavedPrefix, Game: crashed(t).savedReplay(profile.LastGame)}
	p := newPlayer(t, match.Classic, func(c *Config) { c.SavedGames = []replay.SavedGame{over} })
	p.press("Enter")
	p.sees("Game over")
}

func TestAGameIsFramedOnlyWhileTheWindowHasAnotherGrid(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(1)
	for _, width := range []int{1400, 700} {
		p.resize(width, 700)
		if framed := p.framed(); framed != (width != 700) {
			t.Errorf("at a width of %d, framed is %v", width, framed)
		}
	}
}

func resizeWhileWatching(p *player) {
	p.fromHome("Replays", "Demo")
	p.resize(800, 480)
	p.press("Escape")
	p.choose("Stop watching")
	p.press("Escape", "Escape") // back through Replays and Home
}

func TestAGameUnderWayIsFramedAfterAResizeWhileWatching(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.reachScore(6)
	resizeWhileWatching(p)
	p.sees("Size 6")
	if !p.framed() {
		t.Error("it is stretched")
	}
}

func TestAGameYetToBeginFillsAWindowResizedWhileWatching(t *testing.T) {
	p := newPlayer(t, match.Classic)
	resizeWhileWatching(p)
	if p.framed() || p.board().Columns != 19 {
		t.Errorf("got %+v", p.board().Setup)
	}
}

func TestAResizeKeepsAMazeThatIsYetToBegin(t *testing.T) {
	p := newPlayer(t, match.Maze)
	dealt := p.board().World
	p.resize(800, 480)
	if p.board().World != dealt {
		t.Error("it was dealt again")
	}
}
