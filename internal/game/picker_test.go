package game

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/view/garden"
	"snake/internal/view/look"
	"snake/internal/world"
)

const yard = "; mine\n#######\n#.....#\n#.S...#\n#.....#\n#.....#\n#######\n"

func (pc *computer) writeMaze(t *testing.T, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(pc.dirs.Mazes(), name)
	if err := errors.Join(os.MkdirAll(pc.dirs.Mazes(), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func (p *player) openPicker() {
	p.t.Helper()
	p.fromHome("Mazes")
}

func TestTheMazesAreFiveWorldsOfSixOnTheirGrounds(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.openPicker()
	p.doesNotSee("Your own")
	for i, ground := range look.Grounds() {
		for _, level := range maze.Levels()[6*i:][:6] {
			p.sees(level.Name)
		}
		if *p.canvas.Theme() != garden.GroundTheme(p.ui.Looks.Theme(), ground) {
			t.Errorf("world %d is not on %s", i+1, ground)
		}
		p.pressPad(1, control.StepOn)
	}
}

func TestThreeUnclearedMazesAreOpen(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) {
		c.Scores.MazesCleared = 1
		c.Scores.LaterMazesCleared = []int{3}
	})
	p.openPicker()
	p.sees("2 of 30 cleared", "2/6")
	p.click("6. " + maze.Levels()[5].Name)
	p.sees("Clear 1 more maze to open this one.")
	p.press("E")
	p.click("Dunes")
	p.sees("Clear 2 more mazes to open this one.")
	p.click("Lawn")
	p.click("5. Crossroads")
	p.wantPhase(screen.Ready)
	if p.gameIsCovered() || p.board().Level.Name != "Crossroads" {
		t.Errorf("got %q", p.text())
	}
}

func TestACampaignMazeIsEditedAsACopyThatThePickerThenShows(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.openPicker()
	p.press("E", "Space", "Escape")
	p.choose("Close the editor")
	p.wantMaze("my-maze-1.txt", "name: Open field")
	p.sees("Your own", "|Open field|", "A maze with")
	p.press("Delete")
	p.choose("Delete")
	p.sees("New maze")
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
	p := newPlayer(t, match.Classic, func(c *Config) { c.Scores = saved })
	for i, want := range []trial.Medal{trial.Gold, trial.Silver, trial.Bronze, trial.NoMedal} {
		if got := p.Mazes().Campaign.Medal(levels[i]); got != want {
			t.Errorf("level %d has %v", i+1, got)
		}
	}
}

// clearMaze lets the bot steer.
func (p *player) clearMaze() {
	keys := map[world.Dir]control.Action{
		world.North: control.Up, world.East: control.Right, world.South: control.Down, world.West: control.Left,
	}
	mazer := bot.NewMazeRunner(p.board().Level.Rules())
	for p.ui.Nav.Game().Phase != screen.Ended {
		before := p.board().Steps()
		if action, ok := keys[mazer.Turn(p.board().World, 0)]; ok {
			p.pressPad(1, action)
		}
		if p.board().Steps() == before {
			p.run(1)
		}
	}
}

func TestAClearedLevelOffersTheNextAndARetry(t *testing.T) {
	p := newPlayer(t, match.Maze)
	p.clearMaze()
	p.sees("Maze cleared!", "medal", "Next maze")
	p.click("Play again")
	p.sees("1. Open field", "Best ")
}

func TestTheLastLevelLeadsToTheEnding(t *testing.T) {
	p := newPlayer(t, match.Maze, func(c *Config) { c.Scores.MazesCleared = 29 })
	p.clearMaze()
	p.sees("All mazes cleared!")
	p.press("Enter")
	p.sees("The garden is yours", "of 30")
}

func TestAMazeThatTheBotCannotClearOpensWithAWarning(t *testing.T) {
	p := newPlayer(t, match.Maze, func(c *Config) {
		c.Start = routeToMaze(ring(t, "Ring", "3"))
		c.Bots.TryMaze = func(context.Context, *maze.Level) trial.Result { return trial.Result{Games: 20} }
	})
	p.settle()
	p.sees("could not clear", "0/3")
}

func TestANameThatNoFontHasGivesWayToTheFiles(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.drop(p.computer.writeMaze(t, "plain.txt", "name: \U000F0001\U000F0002\n"+yard))
	p.sees("0/10|plain")
}

func TestThePauseMenuOfAMazeLeadsToAllMazes(t *testing.T) {
	p := newPlayer(t, match.Maze)
	p.begin()
	p.press("Escape")
	p.choose("All mazes")
	p.sees("Lawn", "2. Two hedges")
}
