package daily_test

import (
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

func TestTheWeekBeginsAsTheRegionHasIt(t *testing.T) {
	for name, week := range map[string]string{
		"en_US.UTF-8": "|Su|Mo|Tu|We|Th|Fr|Sa|",
		"en_GB.UTF-8": "|Mo|Tu|We|Th|Fr|Sa|Su|",
		"ar_EG":       "|Sa|Su|Mo|Tu|We|Th|Fr|",
	} {
		p := onPlainDay(t, func(c *game.Config) { c.DateLocale = name })
		p.FromHome("Today+")
		p.Sees(week)
		for day, weekday := range map[string]string{"12": "Su", "13": "Mo", "18": "Sa"} {
			if apart := p.MiddleOf(day).X - p.MiddleOf(weekday).X; apart < -2 || apart > 2 {
				t.Errorf("%s: the %sth is not below %s", name, day, weekday)
			}
		}
	}
}

func TestTheCardFollowsTheMouseAndAClickPlays(t *testing.T) {
	p := onPlainDay(t)
	p.FromHome("Today+")
	p.Ticks = 0
	p.Send(control.Input{Kind: control.Pointed, At: p.MiddleOf("14")})
	p.Sees("2026-04-14")
	if p.Ticks != 1 {
		t.Errorf("the cursor has ticked %d times", p.Ticks)
	}
	p.Click("14")
	if p.GameIsCovered() || p.Board().Day != "2026-04-14" {
		t.Errorf("got %q", p.Text())
	}
}

func TestTheFocusComesBackFromTheButtonsToItsDay(t *testing.T) {
	for _, width := range []int{320, 480, 700, 1280} {
		p := onPlainDay(t)
		p.ResizeTo(width, 700)
		p.FromHome("Today+")
		p.Press("Down")
		for tries := 0; p.Focused() == "Enter a code" || p.Focused() == "Play"; tries++ {
			if tries == 3 {
				t.Fatalf("at %d px, Up does not leave the buttons", width)
			}
			p.Press("Up")
		}
		if p.Focused() != "18" {
			t.Errorf("at %d px, the focus is on %q", width, p.Focused())
		}
	}
}

func TestTheShoulderButtonsTurnTheMonth(t *testing.T) {
	p := onPlainDay(t)
	p.FromHome("Today+")
	p.PressPad(1, control.StepBack)
	p.Sees("March 2026", "2026-03-18", "LB, RB: month")
	p.PressPad(1, control.StepOn, control.StepOn)
	p.Sees("April 2026", "Today")
}

func TestTheCalendarShowsTheLongestStreak(t *testing.T) {
	p := onPlainDay(t, playedOn(1, 0, 1, 10, 11, 12))
	p.FromHome("Today+")
	p.Sees("2 days in a row", "Longest streak 3")
}

func TestTheCalendarNamesTheTargetOfTheScoreLine(t *testing.T) {
	p := onPlainDay(t, playedOn(2, 0))
	p.FromHome("Today+")
	p.Sees("Best 2 · Silver at 3")
	p.Press("Enter")
	p.Sees("Silver at 3")
}

func TestAMedalThatWasWonTurnBasedSaysSo(t *testing.T) {
	p := onPlainDay(t, gametest.TurnBased)
	p.FromHome("Today")
	gametest.ChaseScore(p, 2)
	p.FromHome("Today+")
	p.Sees("Bronze, turn-based")

	p.Settings.TurnBased = false
	p.Press("Enter")
	gametest.EndWith(p, 2)
	p.FromHome("Today+")
	p.DoesNotSee("turn-based")
}

func TestATypedCodeOfAPastDayHasItsNameAndItsTargets(t *testing.T) {
	p := atCodeEntry(t)
	gametest.TypeCode(p, challenge.Code(challenge.Daily(time.Date(2025, 11, 5, 0, 0, 0, 0, time.UTC))))
	p.Press("Enter")
	p.Sees("2025-11-05", "Bronze at 2")
}

func TestAPastedChallengeIsExplainedBeforeItIsPlayed(t *testing.T) {
	p := onPlainDay(t)
	p.Clipboard = dailyResult(9)
	p.Paste()
	daily := challenge.Daily(plainDay)
	p.Sees("Challenge", "Today", "Your friend scored 9.", challenge.Code(daily))
	for _, twist := range daily.Variant.Twists.List() {
		p.Sees(twist.Title, twist.Blurb)
	}
	p.Press("Escape")
	if p.GameIsCovered() || p.Board().Mode != match.Classic {
		t.Errorf("Esc led to %q", p.Text())
	}
}
