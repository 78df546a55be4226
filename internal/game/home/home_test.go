package home_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
)

func TestTheOpeningBoardInvitesThePlayerHome(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Sees("Esc: Home")
	p.FromHome()
	p.Sees("Today", "Mazes", "Arcade", "Versus", "Classic", "Records", "Make your own", "Settings", "Quit")
	p.DoesNotSee("Continue")
}

func TestAStartOnHomeHasNoBoardToGoBackTo(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnHome)
	p.Press("Escape")
	p.PressPad(1, control.Back, control.Menu)
	if !p.IsOnHome() {
		t.Errorf("Esc led to %q", p.Text())
	}
}

func TestHomeReflowsAndKeepsClearOfTheEdges(t *testing.T) {
	wanted := map[image.Point]int{{1920, 1080}: 3, {800, 480}: 3, {700, 700}: 2, {480, 800}: 2, {320, 240}: 1}
	for size, columns := range wanted {
		p := gametest.NewPlayer(t, match.Classic, gametest.OnHome)
		p.ResizeTo(size.X, size.Y)
		safe := p.UI.View.SafeArea()
		lefts := map[int]bool{}
		for _, shape := range p.Shapes() {
			if shape.Text != "" && !shape.Visible().Inset(shape.TextSize/2).In(safe) {
				t.Errorf("%v: %q is at %v", size, shape.Text, shape.Rect)
			}
			if slices.Contains([]string{"Today", "Puzzles", "Mazes", "Arcade", "Versus", "Classic"}, shape.Text) {
				lefts[shape.Rect.Min.X] = true
			}
		}
		if len(lefts) != columns {
			t.Errorf("%v: tiles begin at %v, want %d columns", size, lefts, columns)
		}
		if _, moving := p.Canvas.Frame(p.UI.Clock); moving || p.Pace() != 0 {
			t.Errorf("%v: Home is not at rest", size)
		}
		p.Choose("Quit")
		if !p.HasQuit || p.Ticks == 0 {
			t.Errorf("%v: quit: %v, after %d ticks", size, p.HasQuit, p.Ticks)
		}
	}
}

func TestHomeContinuesThePausedGameAndListsTheOthers(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 2)
	p.FromHome("Classic")
	gametest.ReachScore(p, 7)
	p.FromHome()
	p.Sees("Continue", "Classic · score 7", "Best 7")
	p.Choose("Continue")
	p.Sees("Size 7", "Paused")
	p.FromHome("Continue+", "Walls")
	p.Sees("Score 2", "Paused")
	gametest.WantSavedScores(p, 2, 7)
}

func TestATilesOptionsAreOneTapAway(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnHome)
	p.ResizeTo(1920, 1080)
	p.Click("Walls")
	if p.Board().Mode != match.Walls || p.GameIsCovered() {
		t.Errorf("got %q", p.Text())
	}
}

func TestThePauseMenuIsShortAndExplainsTheGameInHand(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.WithTwists("mirror,keys"))
	p.Press("Escape")
	var labels []string
	for _, c := range p.Layout().Controls {
		if c.Label != "Copy code" {
			labels = append(labels, c.Label)
		}
	}
	if want := []string{"Resume", "Restart", "How to play", "Settings", "Home"}; !slices.Equal(labels, want) {
		t.Errorf("got %q", labels)
	}
	p.Choose("How to play")
	p.Sees("Eat apples", "Mirror", "Keys")
	p.DoesNotSee("Poison")
}

func TestAStrayRLosesNoRun(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	for _, score := range []int{4, 1, 2} {
		gametest.ReachScore(p, score)
		p.Press("R")
		p.Sees("Score 0", fmt.Sprint("continue Walls, score ", score))
	}
	gametest.WantSavedScores(p, 2, 4)
}

func TestRSteersIfThePlayerHasBoundIt(t *testing.T) {
	bindR := func(c *game.Config) { c.Settings.Keys[control.Right][1].Key = control.KeyR }
	p := gametest.NewPlayer(t, match.Walls, bindR)
	p.Press("Down", "R")
	p.Run(1)
	gametest.WantHead(p, 5, 5)
}

func TestRDoesNotEndARoundBetweenRivals(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Versus}})
	p.Run(gametest.CountdownSeconds + 1)
	p.Press("R")
	if p.Board().Steps() != 2 {
		t.Errorf("the round is at step %d", p.Board().Steps())
	}
}

func TestALanguageIsFoundWithoutReading(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnHome, gametest.Speaking("ja"))
	p.Choose(p.UI.T("Language")) // the globe
	p.Sees("English", "Deutsch")
	p.Choose("Deutsch")
	p.FromHome()
	p.Sees("Einstellungen")
	if !p.IsOnHome() || p.SavedSettings().Language != "de" {
		t.Errorf("saved %q, and shows %q", p.SavedSettings().Language, p.Text())
	}
}

func TestAStepDownNeverRaisesTheSize(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Settings.Size = 50 })
	p.FromHome("Settings")
	p.MoveTo("Text size")
	p.Press("Left")
	p.Sees("50%")
}

func TestSettingsSayThatTurnBasedDoesNotApplyBetweenRivals(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Settings.TurnBased = true })
	p.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Versus}})
	p.Press("Escape")
	p.Choose("Settings")
	p.Sees("Turn-based|Does not apply")
	p.Press("Right")
	if !p.Settings.TurnBased || p.Settings.VersusSpeed != 8 {
		t.Errorf("got %+v", p.Settings.Settings)
	}
}

func TestASpeedChosenOnHomeLeavesThePausedGameItsOwn(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 2)
	p.FromHome("Settings", "Speed")
	p.DoesNotSee("starts a new game")
	p.FromHome("Continue")
	p.Sees("Score 2", "Paused")
	if p.Board().Speed != 6 || p.Settings.Speed != 8 {
		t.Errorf("the game has speed %d, and the setting is %d", p.Board().Speed, p.Settings.Speed)
	}
}

func TestALongPageOfTextIsReadFromTheTopByKeys(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, func(c *game.Config) { c.Settings.Arcade.Twists = 1<<10 - 1 })
	p.ResizeTo(320, 240)
	p.Press("Escape")
	p.Choose("How to play")
	p.Sees("Eat apples")
	read := p.Text()
	for range 20 {
		p.Press("Down")
		read += p.Text()
	}
	for _, twist := range p.Board().Variant.Twists.List() {
		if !strings.Contains(read, twist.Title) {
			t.Errorf("%s was never in view", twist.Title)
		}
	}
	for range 20 {
		p.Press("Up")
		if strings.Contains(p.Text(), "Eat apples") {
			return
		}
	}
	t.Errorf("Up never reaches the top: %q", p.Text())
}
