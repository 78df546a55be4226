package game

import (
	"reflect"
	"testing"

	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

func TestWatchingLeavesTheOwnGameAlone(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(3)
	p.run(100)
	played := p.board().World
	p.press("Enter", "Down", "Escape")
	own := p.own().Match

	p.fromHome("Replays", "Last game")
	p.sees("Replay ×1")
	p.press("Space")
	p.sees("Paused")
	p.press("Right", "Right", "Right", "Right", "Right", "Left")
	p.run(1)
	if p.Pace() != 48 || p.board().Steps() != 2 {
		t.Errorf("at ×16: pace %v, %d steps in a tick", p.Pace(), p.board().Steps())
	}
	p.resize(800, 480)
	p.run(10_000)
	p.sees("End of the replay", "Score 3")
	if !reflect.DeepEqual(p.board().World, played) {
		t.Error("the replay is another game")
	}

	p.press("Escape")
	p.choose("Stop watching", "Back", "Continue")
	p.sees("Paused")
	if p.board() != own || len(p.savedScores().Entries) != 1 {
		t.Errorf("saved %+v", p.savedScores())
	}
}

func TestRecordKeepsItsWholeReplay(t *testing.T) {
	p := newPlayer(t, match.Walls)
	for _, score := range []int{3, 1} {
		p.reachScore(score)
		p.run(100)
		p.press("Enter")
	}
	r := p.savedReplay("record-walls-6")
	if r.Scores[0] != 3 || !r.Match().Over() || p.savedReplay(profile.LastGame).Scores[0] != 1 {
		t.Errorf("the record's replay scores %v", r.Scores)
	}
	p = p.relaunch()
	p.fromHome("Records", "Walls")
	p.press("Right")
	p.choose("Watch the record")
	p.sees("Replay ×1")
}

func TestDemoFillsTheBoardAndSavesNothing(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Start = route.Demo{} })
	p.sees("Demo ×1")
	p.run(20_000)
	p.sees("The board is full")
	p.relaunch()
	if len(p.disk().Replays()) != 0 || len(p.savedScores().Entries) != 0 {
		t.Errorf("saved %v and %+v", p.disk().Replays(), p.savedScores())
	}
}
