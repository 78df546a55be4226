package mazes_test

import (
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
)

func TestClearingAMazeOpensTheNext(t *testing.T) {
	p, levels := gametest.NewPlayer(
		t,
		match.Classic,
	), []*maze.Level{
		gametest.Ring(t, "First", "1"),
		gametest.Ring(t, "Second", "2"),
	}
	p.Mazes().Campaign.Fill(func() []*maze.Level { return levels })
	p.FromHome("Mazes")
	p.Sees("0 of 2", "1. First")
	p.Press("Enter")
	p.Press("Right", "Up")
	p.Run(2) // the first is the grace
	if p.SavedScores().MazesCleared != 0 {
		t.Error("a crash cleared it")
	}
	p.Sees("You hit the wall")
	p.Press("Enter", "Right")
	p.ResizeTo(320, 240)
	p.Run(100)
	p.Sees("Maze cleared!", "|Score|10|")
	p.Press("Enter", "Left")
	p.Sees("0/2|2. Second")
	p.Run(100)
	p.Sees("All mazes cleared!")
	if p.SavedScores().MazesCleared != 2 {
		t.Errorf("saved %+v", p.SavedScores())
	}
}

func TestMazeModeStartsWhereThePlayerGotTo(t *testing.T) {
	gametest.NewPlayer(t, match.Maze, func(c *game.Config) { c.Scores.MazesCleared = 2 }).Sees("0/9|3. Wormhole")
	gametest.NewPlayer(t, match.Maze, func(c *game.Config) { c.Scores.MazesCleared = 99 }).Sees("Ouroboros")
}

func TestOwnMazeHasItsOwnTableAndOpensNothing(t *testing.T) {
	p := gametest.NewPlayer(
		t,
		match.Maze,
		func(c *game.Config) { c.Start = gametest.RouteToMaze(gametest.Ring(t, "100%d <b>", "1")) },
	)
	p.Press("Right")
	p.Run(100)
	p.FromHome("Records", "100%d <b>")
	if !p.UI.Nav.Game().Watched {
		t.Errorf("got %q", p.Text())
	}
	if p.SavedScores().MazesCleared != 0 {
		t.Errorf("saved %+v", p.SavedScores())
	}
}
