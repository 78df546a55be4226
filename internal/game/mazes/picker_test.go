package mazes_test

import (
	"context"
	"slices"
	"strconv"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/view/garden"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

func TestTheMazesAreFiveWorldsOfSixOnTheirGrounds(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	gametest.OpenPicker(p)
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
	gametest.OpenPicker(p)
	p.Sees("2 of 30", "2/6")
	p.Click("6. " + maze.Levels()[5].Name)
	p.Sees("Clear 1 more maze to open this one.")
	p.Press("E")
	p.Click("Dunes")
	p.Press("Down")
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
	gametest.OpenPicker(p)
	p.Press("E", "Space", "Escape")
	p.Choose("Close the editor")
	gametest.WantMaze(p, "my-maze-1.txt", "name: Open field")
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
	gametest.ClearMaze(p)
	p.Sees("Maze cleared!", "|60|65|72|", "Next maze")
	p.Click("Play again")
	p.Sees("1. Open field", "Best ")
}

func TestTheLastLevelLeadsToTheEnding(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze, func(c *game.Config) { c.Scores.MazesCleared = 29 })
	gametest.ClearMaze(p)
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

func withCleared(count int) func(*game.Config) {
	return func(c *game.Config) { c.Scores.MazesCleared = count }
}

func wantFocus(p *gametest.Player, label string) {
	p.T.Helper()
	if p.Focused() != label {
		p.T.Fatalf("the focus is on %q, want %q", p.Focused(), label)
	}
}

// clearTheMaze waits until the result takes keys.
func clearTheMaze(p *gametest.Player) {
	gametest.ClearMaze(p)
	p.Idle(5 * time.Second)
}

func TestClearingAWorldIsCelebratedOnce(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze, func(c *game.Config) { c.Scores.LaterMazesCleared = []int{2, 3, 4, 5, 6} })
	clearTheMaze(p)
	p.Sees("Lawn cleared!")
	p.Click("Play again")
	clearTheMaze(p)
	p.Sees("Next maze")
	p.DoesNotSee("Lawn cleared!")
}

func TestBackFromAGameTheFocusIsOnTheMazeThatIsUpNext(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, withCleared(6))
	gametest.OpenPicker(p)
	p.Click("Lawn")
	p.Click("1. Open field")
	p.Press("Escape")
	p.Choose("All mazes")
	wantFocus(p, "1. Open field")

	p.Press("Enter")
	clearTheMaze(p)
	p.Press("Escape")
	wantFocus(p, "7. "+maze.Levels()[6].Name)
}

func TestLeftAndRightLeadPastTheLastCardToTheNextWorld(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.ResizeTo(1280, 720)
	gametest.OpenPicker(p)
	p.Press("Right", "Right", "Right")
	wantFocus(p, "7. "+maze.Levels()[6].Name)
	p.Press("Left")
	wantFocus(p, "1. Open field")
}

func TestTheBestReplayIsWithinReachOfEveryDevice(t *testing.T) {
	for name, watch := range map[string]func(*gametest.Player){
		"its key": func(p *gametest.Player) { p.Press("B") },
		"Space":   func(p *gametest.Player) { p.Press("Space", "Enter") },
		"a pad":   func(p *gametest.Player) { p.PressPad(1, control.Pause, control.Confirm) },
		"a finger": func(p *gametest.Player) {
			p.TapSecondButton("1. Open field")
			p.Tap("Watch your best")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.NewPlayer(t, match.Maze)
			clearTheMaze(p)
			best := strconv.Itoa(p.Mazes().Records.MazeBest(maze.Levels()[0].ID()))
			gametest.OpenPicker(p)
			p.Sees("|" + best + "|")
			p.MoveTo("1. Open field")
			watch(p)
			if !p.UI.Nav.Game().Watched {
				t.Fatalf("got %q", p.Text())
			}
			p.Run(10000)
			p.Press("Escape")
			wantFocus(p, "1. Open field")
		})
	}
}

func TestEachVisitorBeginsAtTheFirstMazeAndIsLedOnInOrder(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk, withCleared(20))
	for range 2 {
		gametest.OpenPicker(p)
		wantFocus(p, "1. Open field")
		p.Press("Enter")
		clearTheMaze(p)
		p.Click("Next maze")
		p.Sees("2. Two hedges")
		p.Idle(time.Hour)
		p.Press("Enter")
	}
}

func TestThePicturesObeyTheLook(t *testing.T) {
	isDrawing := func(s scene.Shape) bool { return s.Drawing != nil }
	for chosen, wantDrawings := range map[settings.Look]bool{settings.Garden: true, settings.Blocks: false} {
		p := gametest.NewPlayer(t, match.Classic, gametest.InLook(chosen))
		gametest.OpenPicker(p)
		card := p.Layout().Focus().Rect
		onCard := slices.DeleteFunc(slices.Clone(p.Shapes()), func(s scene.Shape) bool { return !s.Rect.In(card) })
		if got := slices.ContainsFunc(onCard, isDrawing); got != wantDrawings {
			t.Errorf("with the look %v, the garden's drawings are shown: %v", chosen, got)
		}
		if isPlain := *p.Canvas.Theme() == p.UI.Looks.Theme(); isPlain == wantDrawings {
			t.Errorf("with the look %v, the page has the plain theme: %v", chosen, isPlain)
		}
	}
}
