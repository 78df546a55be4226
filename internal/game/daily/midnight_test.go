package daily_test

import (
	"testing"
	"time"

	"snake/internal/game/gametest"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
)

func TestADailyBoardThatWaitsOverMidnightBecomesTheNewDays(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Pick(challenge.Daily(p.Computer.Clock))
	p.Computer.Clock = p.Computer.Clock.AddDate(0, 0, 1)
	p.Press("Up")
	if p.Board().Day != "2026-01-03" || p.Board().Steps() > 0 {
		t.Fatalf("the game of %s has taken %d steps", p.Board().Day, p.Board().Steps())
	}
	p.Press("Up")
	if p.Board().Steps() != 1 {
		t.Error("the next key did not begin the new game")
	}
}

func TestAWaitingDailyBoardChangesAtMidnightByItself(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Today")
	p.Computer.Clock = p.Computer.Clock.AddDate(0, 0, 1)
	p.Settle()
	if p.Board().Day != "2026-01-03" {
		t.Errorf("the board is that of %s", p.Board().Day)
	}
}

func TestACalendarLeftOpenGivesTheNewDaysGame(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Computer.Clock = time.Date(2026, 1, 31, 23, 0, 0, 0, time.UTC)
	p.FromHome("Today+")
	p.Computer.Clock = p.Computer.Clock.Add(2 * time.Hour)
	p.Settle()
	p.Sees("February 2026")
	p.Press("Enter")
	if p.Board().Day != "2026-02-01" {
		t.Errorf("playing the game of %q", p.Board().Day)
	}
}

func TestAGameThatRunsOverMidnightCountsForTheDayThatItBegan(t *testing.T) {
	p := onPlainDay(t)
	p.FromHome("Today")
	gametest.EatAnApple(p)
	p.Computer.Clock = p.Computer.Clock.AddDate(0, 0, 1)
	gametest.EndWith(p, 2)
	p.Sees("A bronze medal", "1 day in a row")
	if saved := p.SavedScores(); saved.DailyBest(plainDay, false) != 2 || saved.DailyMedal(plainDay) != trial.Bronze {
		t.Errorf("saved %+v", saved)
	}
}

func TestAFriendsDailyGameOutlastsMidnight(t *testing.T) {
	p := onPlainDay(t)
	p.Clipboard = dailyResult(9)
	p.Paste()
	p.Choose("Play")
	p.Computer.Clock = p.Computer.Clock.AddDate(0, 0, 1)
	gametest.EndWith(p, 1)
	p.Press("Enter")
	p.Sees("Friend 9")
}
