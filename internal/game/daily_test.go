package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/sfx"
)

// plainDay has a daily game with walls, whose twists do not keep chaseApple from scoring.
var plainDay = time.Date(2026, 4, 18, 12, 0, 0, 0, time.UTC)

func onPlainDay(t *testing.T, tweaks ...func(*Config)) *player {
	h := newComputer(t)
	h.clock = plainDay
	return h.launch(t, match.Classic, tweaks...)
}

// dailyResult is what a friend has copied on plainDay.
func dailyResult(score int) string {
	daily := challenge.Daily(plainDay)
	return fmt.Sprintf("Snake daily %s: %d in 0:12.5. Code %s", daily.Day, score, challenge.Code(daily))
}

func (p *player) chaseScore(score int) {
	for tick := 0; tick < 1000 && p.board().Score() < score; tick++ {
		p.chaseApple(1)
	}
}

// endWith reaches a score, and then crashes.
func (p *player) endWith(score int) {
	p.t.Helper()
	p.chaseScore(score)
	if p.own().Phase == screen.Ready {
		p.press("Up")
	}
	p.run(1000)
	if !p.board().Over() || p.board().Score() != score {
		p.t.Fatalf("want the game to end at %d, got %q", score, p.text())
	}
}

// playedOn saves a score in the daily games of so many days before plainDay.
func playedOn(score int, daysAgo ...int) func(*Config) {
	return func(c *Config) {
		for _, days := range daysAgo {
			date := plainDay.AddDate(0, 0, -days)
			table := scores.Table{Mode: "arcade", Speed: 8, Day: date.Format(time.DateOnly)}
			c.Scores.Put(scores.Entry{Table: table, Score: score, Date: date})
		}
	}
}

func TestTheStripShowsTheNextMedalToWin(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		p := onPlainDay(t, inLook(look))
		p.pick(challenge.Daily(plainDay))
		p.sees("Bronze at 2")
		p.chaseScore(2)
		p.sees("Silver at 3")
		p.chaseScore(3)
		p.sees("Gold at 4")
		p.chaseScore(4)
		p.doesNotSee("Gold at")
	}
}

func TestADailyMedalIsKeptAndShown(t *testing.T) {
	p := onPlainDay(t)
	p.fromHome("Today")
	p.endWith(3)
	p.sees("A silver medal. Gold is at 4 points.")
	p.press("Enter")
	p.sees("Gold at 4")
	p.endWith(1)
	p.sees("Bronze is at 2 points.")
	p = p.relaunch()
	p.fromHome()
	p.sees("Silver · Best 3 · 1 day in a row")
}

func TestAKillDoesNotLoseAMedal(t *testing.T) {
	p := onPlainDay(t)
	p.fromHome("Today")
	p.chaseScore(2)
	p = p.killAndRelaunch()
	p.fromHome()
	p.sees("Bronze · Best 2")
}

func TestADailyGameDoesNotWaitForItsTargets(t *testing.T) {
	p := onPlainDay(t)
	p.holdsResults = true
	p.fromHome("Today")
	p.endWith(4)
	p.doesNotSee("medal")
	p.deliverResults()
	p.settle()
	p.sees("A gold medal!")
	cheers := slices.DeleteFunc(p.heard, func(s sfx.Sound) bool { return s != sfx.Cheer })
	if medal := p.savedScores().DailyMedal(plainDay); medal != trial.Gold || len(cheers) != 1 {
		t.Errorf("saved %v, and cheered %d times", medal, len(cheers))
	}
}

func TestQuittingBeforeTheTargetsAreKnownLosesNoMedal(t *testing.T) {
	p := onPlainDay(t)
	p.computer.clock = plainDay.AddDate(0, 0, 1) // so that no table of the day holds the score
	p.holdsResults = true
	p.pick(challenge.Daily(plainDay))
	p.chaseScore(p.ui.Bots.DailyMedals(p.board().Setup).Bronze)
	p.quit()
	if medal := p.savedScores().DailyMedal(plainDay); medal != trial.Bronze {
		t.Errorf("a score of %d won %v", p.board().Score(), medal)
	}
}

func TestTheCopiedLineHasTheMedalAndTheStreak(t *testing.T) {
	p := onPlainDay(t, playedOn(1, 1, 2, 4))
	p.fromHome("Today")
	p.endWith(2)
	p.sees("3 days in a row")
	p.click("Copy result")
	if !strings.Contains(p.clipboard, ". Bronze medal. 3-day streak. ") {
		t.Errorf("copied %q", p.clipboard)
	}
}

func TestTheCalendarDescribesADayAndItsTargets(t *testing.T) {
	p := onPlainDay(t, playedOn(17, 0, 1))
	p.fromHome("Today+")
	p.sees(plainDay.Format("January 2006"), "2 days in a row", "Best 17", "|2|3|4|◄")
	for _, twist := range challenge.Daily(plainDay).Variant.Twists.List() {
		p.sees(twist.Title, twist.Blurb)
	}
}

func TestScoresFromBeforeMedalsWinThemInTheCalendar(t *testing.T) {
	p := onPlainDay(t, playedOn(3, 5))
	p.fromHome("Today+")
	if medal := p.savedScores().DailyMedal(plainDay.AddDate(0, 0, -5)); medal != trial.Silver {
		t.Errorf("saved %v", medal)
	}
}

func TestTheCalendarPlaysAPastDayWithAnyDevice(t *testing.T) {
	for name, choose := range map[string]func(*player){
		"keys":   func(p *player) { p.press("Up", "Left", "Enter") },
		"pad":    func(p *player) { p.pressPad(1, control.Up, control.Left, control.Confirm) },
		"finger": func(p *player) { p.tap("«", "25", "Play") },
	} {
		p := newPlayer(t, match.Classic)
		p.fromHome("Today+")
		choose(p)
		if p.board().Day != "2025-12-25" || p.gameIsCovered() {
			t.Errorf("%s: playing the game of %q in %q", name, p.board().Day, p.text())
		}
	}
}

func TestTheCalendarHasNoWayToALaterDay(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Today+")
	p.press(".", "Left", "Down")
	p.click("20")
	p.click("Play")
	if p.board().Day != "2026-01-02" {
		t.Errorf("playing the game of %q", p.board().Day)
	}
}

func TestAPastDayWinsAMedalButNoStreak(t *testing.T) {
	p := onPlainDay(t)
	p.computer.clock = plainDay.AddDate(0, 0, 1)
	p.fromHome("Today+")
	p.press("Left", "Enter")
	p.endWith(2)
	p.sees("A bronze medal")
	p.doesNotSee("in a row")
	p.click("Calendar")
	p.sees("Daily game")
	p.doesNotSee("in a row")
	if medal := p.savedScores().DailyMedal(plainDay); medal != trial.Bronze {
		t.Errorf("saved %v", medal)
	}
}

func TestTheBareCodeOfTodaysGameCountsForToday(t *testing.T) {
	daily := challenge.Daily(plainDay)
	bare, err := challenge.Parse(challenge.Code(daily))
	if err != nil {
		t.Fatal(err)
	}
	flagged := onPlainDay(t, func(c *Config) { c.Start = route.NewGame{Setup: challenge.AsDaily(bare, c.Now())} })
	typed := onPlainDay(t)
	typed.fromHome("Arcade+", "Enter a code")
	typed.typeCode(challenge.Code(daily))
	typed.press("Enter")
	if flagged.board().Day != daily.Day || typed.board().Day != daily.Day {
		t.Errorf("the flag gave the game of %q, and typing that of %q", flagged.board().Day, typed.board().Day)
	}
}

func TestAChallengeExplainsItsTwistsOnlyBeforeItsFirstRun(t *testing.T) {
	p := onPlainDay(t)
	p.fromHome("Today")
	twists := p.board().Variant.Twists.List()
	for _, twist := range twists {
		p.sees(twist.Blurb)
	}
	p.endWith(1)
	p.press("Enter")
	p.doesNotSee(twists[0].Blurb)
}

func TestEnterOnTheDailyBoardDoesNotLeaveItForAWaitingArcadeGame(t *testing.T) {
	p := newPlayer(t, match.Arcade)
	p.eatAnApple()
	p.fromHome("Today")
	p.doesNotSee("continue")
	p.press("Enter")
	if p.board().Day == "" {
		t.Errorf("Enter led to %q", p.text())
	}
}
