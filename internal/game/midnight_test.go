package game

import (
	"testing"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

func TestADailyBoardThatWaitsOverMidnightBecomesTheNewDays(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.pick(challenge.Daily(p.home.clock))
	p.home.clock = p.home.clock.AddDate(0, 0, 1)
	p.press("Up")
	if p.board().Day != "2026-01-03" || p.board().Steps() > 0 {
		t.Fatalf("the game of %s has taken %d steps", p.board().Day, p.board().Steps())
	}
	p.press("Up")
	if p.board().Steps() != 1 {
		t.Error("the next key did not begin the new game")
	}
}
