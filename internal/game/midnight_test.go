package game

import (
	"testing"
	"time"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
)

func TestADailyBoardThatWaitsOverMidnightBecomesTheNewDays(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.pick(challenge.Daily(p.computer.clock))
	p.computer.clock = p.computer.clock.AddDate(0, 0, 1)
	p.press("Up")
	if p.board().Day != "2026-01-03" || p.board().Steps() > 0 {
		t.Fatalf("the game of %s has taken %d steps", p.board().Day, p.board().Steps())
	}
	p.press("Up")
	if p.board().Steps() != 1 {
		t.Error("the next key did not begin the new game")
	}
}

func TestAWaitingDailyBoardChangesAtMidnightByItself(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Today")
	p.computer.clock = p.computer.clock.AddDate(0, 0, 1)
	p.settle()
	if p.board().Day != "2026-01-03" {
		t.Errorf("the board is that of %s", p.board().Day)
	}
}

func TestACalendarLeftOpenGivesTheNewDaysGame(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.computer.clock = time.Date(2026, 1, 31, 23, 0, 0, 0, time.UTC)
	p.fromHome("Today+")
	p.computer.clock = p.computer.clock.Add(2 * time.Hour)
	p.settle()
	p.sees("February 2026")
	p.press("Enter")
	if p.board().Day != "2026-02-01" {
		t.Errorf("playing the game of %q", p.board().Day)
	}
}

func TestAGameThatRunsOverMidnightCountsForTheDayThatItBegan(t *testing.T) {
	p := onPlainDay(t)
	p.fromHome("Today")
	p.eatAnApple()
	p.computer.clock = p.computer.clock.AddDate(0, 0, 1)
	p.endWith(2)
	p.sees("A bronze medal", "1 day in a row")
	if saved := p.savedScores(); saved.DailyBest(plainDay, false) != 2 || saved.DailyMedal(plainDay) != trial.Bronze {
		t.Errorf("saved %+v", saved)
	}
}

func TestAFriendsDailyGameOutlastsMidnight(t *testing.T) {
	p := onPlainDay(t)
	p.clipboard = dailyResult(9)
	p.paste()
	p.choose("Play")
	p.computer.clock = p.computer.clock.AddDate(0, 0, 1)
	p.endWith(1)
	p.press("Enter")
	p.sees("Friend 9")
}
