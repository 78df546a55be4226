package mazes_test

import (
	"context"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/view/garden"
	"snake/internal/view/look"
)

func TestTheMazesAreFiveWorldsOfSixOnTheirGrounds(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.OpenPicker()
	p.DoesNotSee("Your own")
	for i, ground := range look.Grounds() {
		for _, level := range maze.Levels()[6*i:][:6] {
			p.Sees(level.Name)
		}
		if *p.Canvas.Theme() != garden.GroundTheme(p.UI.Looks.Theme(), ground) {
			t.Errorf("world %d is not on %s", i+1, ground)
		}
		p.PressPad(1, control.StepOn)
	}
}

func TestThreeUnclearedMazesAreOpen(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) {
		c.Scores.MazesCleared = 1
		c.Scores.LaterMazesCleared = []int{3}
	})
	p.OpenPicker()
	p.Sees("2 of 30 cleared", "2/6")
	p.Click("6. " + maze.Levels()[5].Name)
	p.Sees("Clear 1 more maze to open this one.")
	p.Press("E")
	p.Click("Dunes")
	p.Sees("Clear 2 more mazes to open this one.")
	p.Click("Lawn")
	p.Click("5. Crossroads")
	p.WantPhase(screen.Ready)
	if p.GameIsCovered() || p.Board().Level.Name != "Crossroads" {
		t.Errorf("got %q", p.Text())
	}
}

func TestACampaignMazeIsEditedAsACopyThatThePickerThenShows(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.OpenPicker()
	p.Press("E", "Space", "Escape")
	p.Choose("Close the editor")
	p.WantMaze("my-maze-1.txt", "name: Open field")
	p.Sees("Your own", "|Open field|", "A maze with")
	p.Press("Delete")
	p.Choose("Delete")
	p.Sees("New maze")
}

func TestMedalsGoByTheBestScoreOfAClearedLevel(t *testing.T) {
	levels := maze.Levels()
	var saved scores.Scores
	for i, score := range []func(trial.Medals) int{
		func(m trial.Medals) int { return m.Gold }, func(m trial.Medals) int { return m.Gold - 1 },
		func(m trial.Medals) int { return m.Silver - 1 }, func(m trial.Medals) int { return m.Gold },
	} {
		medals, _ := trial.CampaignMedals(levels[i])
		saved.Put(scores.Entry{Table: scores.Table{Mode: "maze", Speed: 9, Maze: levels[i].ID()}, Score: score(medals)})
	}
	saved.MazesCleared = 3
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Scores = saved })
	for i, want := range []trial.Medal{trial.Gold, trial.Silver, trial.Bronze, trial.NoMedal} {
		if got := p.Mazes().Campaign.Medal(p.Mazes().Campaign.Levels()[i]); got != want {
			t.Errorf("level %d has %v", i+1, got)
		}
	}
}

func TestAClearedLevelOffersTheNextAndARetry(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze)
	p.ClearMaze()
	p.Sees("Maze cleared!", "medal", "Next maze")
	p.Click("Play again")
	p.Sees("1. Open field", "Best ")
}

func TestTheLastLevelLeadsToTheEnding(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze, func(c *game.Config) { c.Scores.MazesCleared = 29 })
	p.ClearMaze()
	p.Sees("All mazes cleared!")
	p.Press("Enter")
	p.Sees("The garden is yours", "of 30")
}

func TestAMazeThatTheBotCannotClearOpensWithAWarning(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze, func(c *game.Config) {
		c.Start = gametest.RouteToMaze(gametest.Ring(t, "Ring", "3"))
		c.Bots.TryMaze = func(context.Context, *maze.Level) trial.Result { return trial.Result{Games: 20} }
	})
	p.Settle()
	p.Sees("could not clear", "0/3")
}

func TestANameThatNoFontHasGivesWayToTheFiles(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Drop(p.Computer.WriteMaze(t, "plain.txt", "name: \U000F0001\U000F0002\n"+gametest.Yard))
	p.Sees("0/10|plain")
}

func TestThePauseMenuOfAMazeLeadsToAllMazes(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze)
	p.Begin()
	p.Press("Escape")
	p.Choose("All mazes")
	p.Sees("Lawn", "2. Two hedges")
}
