package solo_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/sfx"
	"snake/internal/view/scene"
	"snake/internal/world"
)

func TestArcadeIsSetUpRememberedAndPlayedByOneKey(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Arcade+", "Board", "Apples", "Mirror", "Keys", "Drift", "Drift", "Play")
	p.Press("Right")
	p = p.Relaunch()
	p.Press("Enter")
	p.Run(1)
	p.Press("Space")
	p.Run(100)
	p.Sees("You hit the wall")
	p = p.Relaunch()
	p.FromHome("Arcade")
	p.Sees("Mirror + Keys")
	want, _ := match.ParseVariant("large", 5, "mirror,keys")
	if p.Board().Variant != want || p.GameIsCovered() || p.UI.Nav.Game().HasRivals() {
		t.Errorf("playing %v: %q", p.Board().Variant, p.Text())
	}
}

func TestATwistFromAFlagIsNotSavedWithAnother(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.WithTwists("wrap"))
	p.FromHome("Arcade+", "Flip")
	if saved := match.FormatTwists(p.SavedSettings().Arcade.Twists); saved != "flip" {
		t.Errorf("saved %q", saved)
	}
}

func TestEveryTwistCanBeReadInASmallWindow(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.ResizeTo(320, 240)
	p.FromHome("Arcade+")
	p.DoesNotSee("Drift")
	for _, twist := range world.AllTwists() {
		p.MoveTo(twist.Title)
		p.Sees(twist.Title + ": ")
		for _, shape := range p.Shapes() {
			if strings.HasPrefix(shape.Text, twist.Title) && shape.TextSize < 11 {
				t.Errorf("%q has size %d", shape.Text, shape.TextSize)
			}
		}
	}
	twists := world.AllTwists()
	aboveTheCursor := twists[len(twists)-2]
	at := p.MiddleOf(aboveTheCursor.Title)
	p.Click(aboveTheCursor.Title)
	if p.MiddleOf(aboveTheCursor.Title) != at || p.Settings.Arcade.Twists != aboveTheCursor.Bit {
		t.Errorf("after a click: %v, %q", p.Settings.Arcade, p.Text())
	}
}

// runToTheBrink stops as a fatal step falls due.
func runToTheBrink(p *gametest.Player) (steps int) {
	p.Press("Right")
	for !p.Board().GraceIsDue() {
		p.Run(1)
	}
	steps = p.Board().Steps()
	timer := p.Timer()
	p.Run(1)
	if p.Board().Steps() != steps || p.Pace() != 10 || p.Timer() == timer {
		p.T.Fatalf("took %d steps of %d, at pace %v", p.Board().Steps(), steps, p.Pace())
	}
	return steps
}

func TestAFatalStepWaitsForASavingTurn(t *testing.T) {
	for _, speed := range []int{2, 10, 30} {
		p := gametest.NewPlayer(t, match.Arcade, func(c *game.Config) { c.Settings.Speed = speed })
		steps := runToTheBrink(p)
		p.Press("Right", "Left")
		if p.Board().Steps() != steps {
			t.Error("a key that saves nothing took the step")
		}
		p.Press("Down")
		if p.Board().Steps() != steps+1 || p.Board().Over() || p.Pace() != float64(speed) {
			t.Errorf("after the turn: %d steps, pace %v", p.Board().Steps(), p.Pace())
		}
	}
}

func TestAFatalStepWaitsOnlyOnce(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	runToTheBrink(p)
	p.Run(1)
	p.Sees("You hit the wall")
}

func TestAPeacefulSnakeThudsOnce(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.WithTwists("peaceful"))
	p.Press("Up")
	p.Run(40)
	if thuds := slices.DeleteFunc(p.Heard, func(s sfx.Sound) bool { return s != sfx.Thud }); len(thuds) != 1 {
		t.Errorf("%d thuds", len(thuds))
	}
}

func TestSplitsAreShownAgainstTheRecord(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		first := gametest.NewPlayer(t, match.Arcade, gametest.InLook(look))
		gametest.ReachScore(first, 10)
		steps := first.Board().Steps()
		clock := fmt.Sprintf("%d:%02d", steps/6/60, steps/6%60)
		first.Sees("10 in "+match.Clock(first.Board().Time(steps)), clock)

		for want, recordSteps := range map[string]int{"1.5 s ahead at 10": steps + 9, "0.5 s behind at 10": steps - 3} {
			record := scores.Entry{Table: profile.TableOf(first.Board().Setup), Score: 20}
			record.Splits[0] = recordSteps
			p := gametest.NewPlayer(
				t,
				match.Arcade,
				gametest.InLook(look),
				func(c *game.Config) { c.Scores.Put(record) },
			)
			gametest.ReachScore(p, 10)
			p.Sees(want)
		}
	}
}

func TestScoresListOnlyWhatWasPlayed(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.WithTwists("rubble,moult"))
	p.FromHome("Records")
	p.Sees("no scores yet")
	p.FromHome("Arcade")
	gametest.CrashEast(p)
	p = p.Relaunch()
	p.FromHome("Records")
	p.Sees("Rubble + Moult", "Normal", "Medium board")
	p.Press(".", ".")
	p.Sees("no scores yet")
}

func TestASpeedFromAFlagStaysAmongTheNamedOnes(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Settings.Speed = 23 })
	p.Press("Escape")
	p.Choose("Settings")
	p.Press("Left")
	p.Sees("|Wild|", "15 steps/s")
	p.Press("Right")
	p.Sees("|23 steps/s")
}

func TestDailyGameKeepsItsBestAndStreak(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	for _, streak := range []string{"1 day in a row", "2 days in a row"} {
		p.FromHome("Today")
		if challenge.Code(p.Board().Setup) != challenge.Code(challenge.Daily(p.Computer.Clock)) {
			t.Fatalf("playing %+v", p.Board().Setup)
		}
		gametest.ReachScore(p, 1)
		p.FromHome()
		p.Sees("Best 1", streak)
		p.Computer.Clock = p.Computer.Clock.AddDate(0, 0, 1)
		p = p.Relaunch()
	}
	p.FromHome()
	p.Sees("Not played", "2 days in a row")
}

func TestADailyGameWithNoScoreSaysNothingOfAStreak(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Today")
	p.Press("Up")
	p.Run(100)
	p.Sees("You hit the wall|0|")
	p.DoesNotSee("streak")
	p.DoesNotSee("each day")
}

func TestACopiedResultGivesAFriendTheSameGame(t *testing.T) {
	p := gametest.NewPlayer(
		t,
		match.Arcade,
		gametest.WithTwists("rubble"),
		func(c *game.Config) { c.Settings.Speed = 9 },
	)
	code := challenge.Code(p.Board().Setup)
	p.DoesNotSee(code)
	p.Press("Escape")
	p.MoveTo("Copy code")
	p.Sees(code)
	p.Press("Escape")
	gametest.CrashEast(p)
	p.MoveTo("Copy result")
	p.Sees(code)
	p.Click("Copy result")
	p.Sees("Copied")

	friend := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Seed = func() uint64 { return 77 } })
	friend.Clipboard = p.Clipboard
	friend.Paste()
	friend.Sees("every other apple leaves a stone")
	friend.Choose("Play")
	gametest.EndWith(friend, 1)
	friend.Sees("You tied")
	friend.Press("Enter")
	if got := challenge.Code(friend.Board().Setup); got != code || strings.Contains(p.Clipboard, "\n") {
		t.Errorf("%q gave %s", p.Clipboard, got)
	}
}

func TestABadPasteSaysWhy(t *testing.T) {
	causes := map[string]string{"": "no challenge", "1CM8G-RHK3N": "mistyped", "2026-02-30": "no such date"}
	for text, want := range causes {
		p := gametest.NewPlayer(t, match.Classic)
		p.Clipboard = text
		p.FromHome("Arcade+", "Enter a code")
		p.Click("Paste")
		p.Sees(want)
	}
}

func TestTheMirrorSnakeIsSeenInBlocks(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.WithTwists("mirror"), gametest.InLook(settings.Blocks))
	if !slices.ContainsFunc(p.Shapes(), func(s scene.Shape) bool { return s.Fill == p.UI.Looks.Theme().Rivals[1] }) {
		t.Error("there is only one snake")
	}
}

func TestHasteIsChosenOnTheArcadePage(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Arcade+", "Haste", "Play")
	if got := match.FormatTwists(p.Board().Variant.Twists); got != "haste" {
		t.Errorf("playing with %q", got)
	}
}

func TestTurnBasedArcadeHasItsOwnRecordAndLabelsItsSteps(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.InLook(settings.Blocks))
	gametest.CrashEast(p)
	p.UI.Nav.Go(route.ChooseMode{Mode: match.Arcade})
	p.Sees("Best 1")
	p.UI.Nav.Go(route.Settings{})
	p.Choose("Turn-based")
	p.Press("Escape")
	p.Sees("Turn-based")
	p.DoesNotSee("Best 1")
	p.Choose("Play")
	p.Press("Up")
	p.Sees("Steps 1")
}
