package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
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

func withTwists(names string) func(*Config) {
	return func(c *Config) { c.Settings.Arcade.Twists, _ = match.ParseTwists(names) }
}

func (p *player) paste() {
	p.send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: control.KeyV, Ctrl: true}})
}

// crashEast eats the first apple, and runs on into the wall.
func (p *player) crashEast() {
	p.press("Right")
	p.run(100)
	p.sees("You hit the wall.")
}

func TestArcadeIsSetUpRememberedAndPlayedByOneKey(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Arcade+", "Board", "Apples", "Twists", "Mirror", "Keys", "Drift", "Drift", "Back", "Play")
	p.press("Right")
	p = p.relaunch()
	p.press("Enter")
	p.run(1)
	p.press("Space")
	p.run(100)
	p.sees("Game over")
	p = p.relaunch()
	p.press("Enter")
	p.sees("Mirror + Keys")
	want, _ := match.ParseVariant("large", 5, "mirror,keys")
	if p.board().Variant != want || p.gameIsCovered() || p.ui.Nav.Game().HasRivals() {
		t.Errorf("playing %v: %q", p.board().Variant, p.text())
	}
}

func TestATwistFromAFlagIsNotSavedWithAnother(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("wrap"))
	p.fromHome("Arcade+", "Twists", "Flip")
	if saved := match.FormatTwists(p.savedSettings().Arcade.Twists); saved != "flip" {
		t.Errorf("saved %q", saved)
	}
}

func TestEveryTwistCanBeReadInASmallWindow(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.resize(320, 240)
	p.fromHome("Arcade+", "Twists")
	p.doesNotSee("Drift")
	for _, twist := range world.AllTwists() {
		p.moveTo(twist.Title)
		p.sees(twist.Blurb)
		for _, shape := range p.shapes() {
			if shape.Text == twist.Blurb && shape.TextSize < 9 {
				t.Errorf("%q has size %d", shape.Text, shape.TextSize)
			}
		}
	}
	twists := world.AllTwists()
	aboveTheCursor := twists[len(twists)-2]
	at := p.middleOf(aboveTheCursor.Title)
	p.click(aboveTheCursor.Title)
	if p.middleOf(aboveTheCursor.Title) != at || p.settings.Arcade.Twists != aboveTheCursor.Bit {
		t.Errorf("after a click: %v, %q", p.settings.Arcade, p.text())
	}
}

// runToTheBrink stops as a fatal step falls due.
func (p *player) runToTheBrink() (steps int) {
	p.press("Right")
	for !p.board().GraceIsDue() {
		p.run(1)
	}
	steps = p.board().Steps()
	p.run(1)
	if p.board().Steps() != steps || p.Pace() < 10 || p.Pace() == float64(p.board().Speed) {
		p.t.Fatalf("took %d steps of %d, at pace %v", p.board().Steps(), steps, p.Pace())
	}
	return steps
}

func TestAFatalStepWaitsForASavingTurn(t *testing.T) {
	for _, speed := range []int{2, 10, 30} {
		p := newPlayer(t, match.Arcade, func(c *Config) { c.Settings.Speed = speed })
		steps := p.runToTheBrink()
		p.press("Right", "Left")
		if p.board().Steps() != steps {
			t.Error("a key that saves nothing took the step")
		}
		p.press("Down")
		if p.board().Steps() != steps+1 || p.board().Over() || p.Pace() != float64(speed) {
			t.Errorf("after the turn: %d steps, pace %v", p.board().Steps(), p.Pace())
		}
	}
}

func TestAFatalStepWaitsOnlyOnce(t *testing.T) {
	p := newPlayer(t, match.Arcade)
	p.runToTheBrink()
	p.run(1)
	p.sees("You hit the wall.")
}

func TestAPeacefulSnakeThudsOnce(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("peaceful"))
	p.press("Up")
	p.run(40)
	if thuds := slices.DeleteFunc(p.heard, func(s sfx.Sound) bool { return s != sfx.Thud }); len(thuds) != 1 {
		t.Errorf("%d thuds", len(thuds))
	}
}

func TestSplitsAreShownAgainstTheRecord(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		first := newPlayer(t, match.Arcade, inLook(look))
		first.reachScore(10)
		steps := first.board().Steps()
		clock := fmt.Sprintf("%d:%02d", steps/6/60, steps/6%60)
		first.sees("10 in "+match.Clock(first.board().Time(steps)), clock)

		for want, recordSteps := range map[string]int{"1.5 s ahead at 10": steps + 9, "0.5 s behind at 10": steps - 3} {
			record := scores.Entry{Table: profile.TableOf(first.board().Setup), Score: 20}
			record.Splits[0] = recordSteps
			p := newPlayer(t, match.Arcade, inLook(look), func(c *Config) { c.Scores.Put(record) })
			p.reachScore(10)
			p.sees(want)
		}
	}
}

func TestScoresListOnlyWhatWasPlayed(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("rubble,moult"))
	p.fromHome("Records")
	p.sees("no scores yet")
	p.press("Escape", "Escape")
	p.crashEast()
	p = p.relaunch()
	p.fromHome("Records")
	p.doesNotSee("Classic")
	p.choose("Arcade")
	p.sees("Rubble + Moult", "Normal, 6 steps/s", "Medium board")
}

func TestASpeedFromAFlagStaysAmongTheNamedOnes(t *testing.T) {
	p := newPlayer(t, match.Classic, func(c *Config) { c.Settings.Speed = 23 })
	p.press("Escape")
	p.choose("Settings")
	p.press("Left")
	p.sees("Wild, 15 steps/s")
	p.press("Right")
	p.sees("|23 steps/s")
}

func TestDailyGameKeepsItsBestAndStreak(t *testing.T) {
	p := newPlayer(t, match.Classic)
	for _, streak := range []string{"1 day in a row", "2 days in a row"} {
		p.fromHome("Today")
		if challenge.Code(p.board().Setup) != challenge.Code(challenge.Daily(p.computer.clock)) {
			t.Fatalf("playing %+v", p.board().Setup)
		}
		p.reachScore(1)
		p.fromHome()
		p.sees("Best 1", streak)
		p.computer.clock = p.computer.clock.AddDate(0, 0, 1)
		p = p.relaunch()
	}
	p.fromHome()
	p.sees("Not played yet · 2 days in a row")
}

func TestADailyGameWithNoScoreSaysNothingOfAStreak(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Today")
	p.press("Up")
	p.run(100)
	p.sees("Game over", "Score 0")
	p.doesNotSee("streak")
	p.doesNotSee("each day")
}

func TestACopiedResultGivesAFriendTheSameGame(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("rubble"), func(c *Config) { c.Settings.Speed = 9 })
	code := challenge.Code(p.board().Setup)
	p.doesNotSee(code)
	p.press("Escape")
	p.sees(code)
	p.press("Escape")
	p.crashEast()
	p.sees(code)
	p.click("Copy result")
	p.sees("Copied")

	friend := newPlayer(t, match.Classic, func(c *Config) { c.Seed = func() uint64 { return 77 } })
	friend.clipboard = p.clipboard
	friend.paste()
	friend.sees("every other apple leaves a stone")
	friend.choose("Play")
	friend.endWith(1)
	friend.sees("You tied")
	friend.press("Enter")
	if got := challenge.Code(friend.board().Setup); got != code || strings.Contains(p.clipboard, "\n") {
		t.Errorf("%q gave %s", p.clipboard, got)
	}
}

func TestABadPasteSaysWhy(t *testing.T) {
	causes := map[string]string{"": "no challenge", "1CM8G-RHK3N": "mistyped", "2026-02-30": "no such date"}
	for text, want := range causes {
		p := newPlayer(t, match.Classic)
		p.clipboard = text
		p.fromHome("Arcade+", "Enter a code")
		p.click("Paste")
		p.sees(want)
	}
}

func TestTheMirrorSnakeIsSeenInBlocks(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("mirror"), inLook(settings.Blocks))
	if !slices.ContainsFunc(p.shapes(), func(s scene.Shape) bool { return s.Fill == p.ui.Looks.Theme().Rivals[1] }) {
		t.Error("there is only one snake")
	}
}

func TestHasteIsChosenOnTheArcadePage(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Arcade+", "Twists", "Haste", "Back", "Play")
	if got := match.FormatTwists(p.board().Variant.Twists); got != "haste" {
		t.Errorf("playing with %q", got)
	}
}

func TestTurnBasedArcadeHasItsOwnRecordAndLabelsItsSteps(t *testing.T) {
	p := newPlayer(t, match.Arcade, inLook(settings.Blocks))
	p.crashEast()
	p.ui.Nav.Go(route.ChooseMode{Mode: match.Arcade})
	p.sees("high score 1")
	p.moveTo("Speed")
	p.press("Left", "Left")
	p.sees("Turn-based")
	p.doesNotSee("high score")
	p.choose("Play")
	p.press("Up")
	p.sees("Steps 1")
}
