package game

import (
	"strings"
	"testing"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
)

// ring is a maze that is cleared by going straight on.
func ring(t *testing.T, name, apples string) *maze.Level {
	t.Helper()
	wall := strings.Repeat("#", 20) + "\n"
	level, err := maze.Parse([]byte("apples: "+apples+"\n"+wall+wall+"S"+strings.Repeat(".", 19)+"\n"+wall+wall), name)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestClearingAMazeOpensTheNext(t *testing.T) {
	p, levels := newPlayer(t, match.Classic), []*maze.Level{ring(t, "First", "1"), ring(t, "Second", "2")}
	p.Mazes().Campaign.Levels = func() []*maze.Level { return levels }
	p.fromHome("Mazes")
	p.sees("0 of 2 cleared", "1. First")
	p.press("Enter")
	p.press("Right", "Up")
	p.run(2) // the first is the grace
	if p.savedScores().MazesCleared != 0 {
		t.Error("a crash cleared it")
	}
	p.sees("You hit the wall.")
	p.press("Enter", "Right")
	p.resize(320, 240)
	p.run(100)
	p.sees("Maze cleared!", "|Score 10|")
	p.press("Enter", "Left")
	p.sees("0/2|2. Second")
	p.run(100)
	p.sees("All mazes cleared!")
	if p.savedScores().MazesCleared != 2 {
		t.Errorf("saved %+v", p.savedScores())
	}
}

func TestMazeModeStartsWhereThePlayerGotTo(t *testing.T) {
	newPlayer(t, match.Maze, func(c *Config) { c.Scores.MazesCleared = 2 }).sees("0/9|3. Wormhole")
	newPlayer(t, match.Maze, func(c *Config) { c.Scores.MazesCleared = 99 }).sees("Ouroboros")
}

func TestOwnMazeHasItsOwnTableAndOpensNothing(t *testing.T) {
	p := newPlayer(t, match.Maze, func(c *Config) { c.Start = routeToMaze(ring(t, "100%d <b>", "1")) })
	p.press("Right")
	p.run(100)
	p.fromHome("Records", "Mazes")
	p.sees("100%d <b>", "20 × 5", "Watch the record")
	if p.savedScores().MazesCleared != 0 {
		t.Errorf("saved %+v", p.savedScores())
	}
}
