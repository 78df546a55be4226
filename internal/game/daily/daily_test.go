package daily_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/sfx"
)

// plainDay has a daily game with walls, whose twists do not keep chaseApple from scoring.
var plainDay = time.Date(2026, 4, 18, 12, 0, 0, 0, time.UTC)

func onPlainDay(t *testing.T, tweaks ...func(*game.Config)) *gametest.Player {
	h := gametest.NewComputer(t)
	h.Clock = plainDay
	return h.Launch(t, match.Classic, tweaks...)
}

// dailyResult is what a friend has copied on plainDay.
func dailyResult(score int) string {
	daily := challenge.Daily(plainDay)
	return fmt.Sprintf("Snake daily %s: %d in 0:12.5. Code %s", daily.Day, score, challenge.Code(daily))
}

// playedOn saves a score in the daily games of so many days before plainDay.
func playedOn(score int, daysAgo ...int) func(*game.Config) {
	return func(c *game.Config) {
		for _, days := range daysAgo {
			date := plainDay.AddDate(0, 0, -days)
			table := scores.Table{Mode: "arcade", Speed: 8, Day: date.Format(time.DateOnly)}
			c.Scores.Put(scores.Entry{Table: table, Score: score, Date: date})
		}
	}
}

func TestTheStripShowsTheNextMedalToWin(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		p := onPlainDay(t, gametest.InLook(look))
		p.Pick(challenge.Daily(plainDay))
		p.Sees("Bronze at 2")
		gametest.ChaseScore(p, 2)
		p.Sees("Silver at 3")
		gametest.ChaseScore(p, 3)
		p.Sees("Gold at 4")
		gametest.ChaseScore(p, 4)
		p.DoesNotSee("Gold at")
	}
}

func TestADailyMedalIsKeptAndShown(t *testing.T) {
	p := onPlainDay(t)
	p.FromHome("Today")
	gametest.EndWith(p, 3)
	p.Sees("A silver medal!", "1 more for gold", "Gold at 4")
	p.Press("Enter")
	p.Sees("Gold at 4")
	gametest.EndWith(p, 1)
	p.Sees("3 more for gold", "Gold at 4")
	p = p.Relaunch()
	p.FromHome()
	p.Sees("Silver · Best 3 · 1 day in a row")
}

func TestAKillDoesNotLoseAMedal(t *testing.T) {
	p := onPlainDay(t)
	p.FromHome("Today")
	gametest.ChaseScore(p, 2)
	p = p.KillAndRelaunch()
	p.FromHome()
	p.Sees("Bronze · Best 2")
}

func TestADailyGameDoesNotWaitForItsTargets(t *testing.T) {
	p := onPlainDay(t)
	p.HoldsResults = true
	p.FromHome("Today")
	gametest.EndWith(p, 4)
	p.DoesNotSee("medal")
	p.DeliverResults()
	p.Settle()
	p.Sees("A gold medal!")
	cheers := slices.DeleteFunc(p.Heard, func(s sfx.Sound) bool { return s != sfx.Cheer })
	if medal := p.SavedScores().DailyMedal(plainDay); medal != trial.Gold || len(cheers) != 1 {
		t.Errorf("saved %v, and cheered %d times", medal, len(cheers))
	}
}

func TestQuittingBeforeTheTargetsAreKnownLosesNoMedal(t *testing.T) {
	p := onPlainDay(t)
	p.Computer.Clock = plainDay.AddDate(0, 0, 1) // so that no table of the day holds the score
	p.HoldsResults = true
	p.Pick(challenge.Daily(plainDay))
	gametest.ChaseScore(p, p.UI.Bots.DailyMedals(p.Board().Setup).Bronze)
	p.CloseWindow()
	if p.HasQuit {
		t.Fatal("the program has ended before the bot's job")
	}
	p.DeliverResults()
	if !p.HasQuit {
		t.Error("the program has not ended")
	}
	if medal := p.SavedScores().DailyMedal(plainDay); medal != trial.Bronze {
		t.Errorf("a score of %d won %v", p.Board().Score(), medal)
	}
}

func TestTheCopiedLineHasTheMedalAndTheStreak(t *testing.T) {
	p := onPlainDay(t, playedOn(1, 1, 2, 4))
	p.FromHome("Today")
	gametest.EndWith(p, 2)
	p.Sees("3 days in a row")
	p.Click("Copy result")
	if !strings.Contains(p.Clipboard, ". Bronze medal. 3-day streak. ") {
		t.Errorf("copied %q", p.Clipboard)
	}
}

func TestTheCalendarDescribesADayAndItsTargets(t *testing.T) {
	p := onPlainDay(t, playedOn(17, 0, 1))
	p.FromHome("Today+")
	p.Sees(plainDay.Format("January 2006"), "2 days in a row", "Best 17", "|2|3|4|")
	for _, twist := range challenge.Daily(plainDay).Variant.Twists.List() {
		p.Sees(twist.Title)
		if unwrapped := strings.ReplaceAll(p.Text(), "|", " "); !strings.Contains(unwrapped, twist.Blurb) {
			t.Errorf("no %q in %q", twist.Blurb, unwrapped)
		}
	}
}

func TestScoresFromBeforeMedalsWinThemInTheCalendar(t *testing.T) {
	p := onPlainDay(t, playedOn(3, 5))
	p.FromHome("Today+")
	if medal := p.SavedScores().DailyMedal(plainDay.AddDate(0, 0, -5)); medal != trial.Silver {
		t.Errorf("saved %v", medal)
	}
}

func TestTheCalendarPlaysAPastDayWithAnyDevice(t *testing.T) {
	for name, choose := range map[string]func(*gametest.Player){
		"keys":   func(p *gametest.Player) { p.Press("Up", "Left", "Enter") },
		"pad":    func(p *gametest.Player) { p.PressPad(1, control.Up, control.Left, control.Confirm) },
		"finger": func(p *gametest.Player) { p.Tap("«", "25", "Play") },
	} {
		p := gametest.NewPlayer(t, match.Classic)
		p.FromHome("Today+")
		choose(p)
		if p.Board().Day != "2025-12-25" || p.GameIsCovered() {
			t.Errorf("%s: playing the game of %q in %q", name, p.Board().Day, p.Text())
		}
	}
}

func TestTheCalendarHasNoWayToALaterDay(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Today+")
	p.Press(".", "Left", "Down")
	p.Click("20")
	p.Click("Play")
	if p.Board().Day != "2026-01-02" {
		t.Errorf("playing the game of %q", p.Board().Day)
	}
}

func TestAPastDayWinsAMedalButNoStreak(t *testing.T) {
	p := onPlainDay(t)
	p.Computer.Clock = plainDay.AddDate(0, 0, 1)
	p.FromHome("Today+")
	p.Press("Left", "Enter")
	gametest.EndWith(p, 2)
	p.Sees("A bronze medal")
	p.DoesNotSee("in a row")
	p.Click("Calendar")
	p.Sees("Calendar", "April 2026")
	p.DoesNotSee("in a row")
	if medal := p.SavedScores().DailyMedal(plainDay); medal != trial.Bronze {
		t.Errorf("saved %v", medal)
	}
}

func TestTheBareCodeOfTodaysGameCountsForToday(t *testing.T) {
	daily := challenge.Daily(plainDay)
	bare, err := challenge.Parse(challenge.Code(daily))
	if err != nil {
		t.Fatal(err)
	}
	flagged := onPlainDay(t, func(c *game.Config) { c.Start = route.NewGame{Setup: challenge.AsDaily(bare, c.Now())} })
	typed := onPlainDay(t)
	typed.FromHome("Arcade+", "Enter a code")
	gametest.TypeCode(typed, challenge.Code(daily))
	typed.Press("Enter")
	if flagged.Board().Day != daily.Day || typed.Board().Day != daily.Day {
		t.Errorf("the flag gave the game of %q, and typing that of %q", flagged.Board().Day, typed.Board().Day)
	}
}

func TestAChallengeExplainsItsTwistsOnlyBeforeItsFirstRun(t *testing.T) {
	p := onPlainDay(t)
	p.FromHome("Today")
	twists := p.Board().Variant.Twists.List()
	for _, twist := range twists {
		p.Sees(twist.Blurb)
	}
	gametest.EndWith(p, 1)
	p.Press("Enter")
	p.DoesNotSee(twists[0].Blurb)
}

func TestEnterOnTheDailyBoardDoesNotLeaveItForAWaitingArcadeGame(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	gametest.EatAnApple(p)
	p.FromHome("Today")
	p.DoesNotSee("continue")
	p.Press("Enter")
	if p.Board().Day == "" {
		t.Errorf("Enter led to %q", p.Text())
	}
}
