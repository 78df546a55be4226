package play_test

import (
	"reflect"
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

func TestWatchingLeavesTheOwnGameAlone(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 3)
	p.Run(100)
	played := p.Board().World
	last := p.SavedReplay(profile.LastGame)
	p.Press("Enter", "Down", "Escape")
	own := p.Own().Match
	p.UI.Nav.Go(route.Watch{Game: last})
	p.Sees("Replay", "×1")
	p.Press("Space")
	p.Sees("Space: Play")
	p.Press("Right", "Right", "Right", "Right", "Right", "Left")
	p.Run(1)
	if p.Pace() != 48 || p.Board().Steps() != 2 {
		t.Errorf("at ×16: pace %v, %d steps in a tick", p.Pace(), p.Board().Steps())
	}
	p.ResizeTo(800, 480)
	p.Run(10_000)
	p.Sees("End of the replay", "Score 3")
	if !reflect.DeepEqual(p.Board().World, played) {
		t.Error("the replay is another game")
	}

	p.Choose("Stop watching")
	p.Press("Escape")
	p.Sees("Paused")
	if p.Board() != own || len(p.SavedScores().Entries) != 1 {
		t.Errorf("saved %+v", p.SavedScores())
	}
}

func TestRecordKeepsItsWholeReplay(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	for _, score := range []int{3, 1} {
		gametest.ReachScore(p, score)
		p.Run(100)
		p.Press("Enter")
	}
	r := p.SavedReplay("record-walls-6")
	if r.Scores[0] != 3 || !r.Match().Over() || p.SavedReplay(profile.LastGame).Scores[0] != 1 {
		t.Errorf("the record's replay scores %v", r.Scores)
	}
	p = p.Relaunch()
	p.FromHome("Records", "Walls")
	p.Sees("Replay", "×1")
}

func TestDemoFillsTheBoardAndSavesNothing(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Start = route.Demo{} })
	p.Sees("Demo", "×1")
	p.Run(20_000)
	p.Sees("The board is full")
	p.Relaunch()
	if len(p.Disk().Replays()) != 0 || len(p.SavedScores().Entries) != 0 {
		t.Errorf("saved %v and %+v", p.Disk().Replays(), p.SavedScores())
	}
}
