package challenge

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/world"
)

// afterOneApple is a game that has gone straight to its first apple.
func afterOneApple(setup match.Setup) *match.Match {
	m := match.New(setup)
	for range 4 {
		m.Apply(world.Turns{world.East})
	}
	return m
}

func against(setup match.Setup, score int, turnBased bool) match.Setup {
	setup.Friend = match.Friend{Known: true, Score: score}
	setup.TurnBased = turnBased
	return setup
}

func wantGame(t *testing.T, text string, want match.Setup) {
	t.Helper()
	if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q gives %+v, %v", text, got, err)
	}
}

func TestResultLines(t *testing.T) {
	own := afterOneApple(match.Setup{Mode: match.Arcade, Speed: 8, Seed: 1<<64 - 1})
	want := "Snake: 1 in 0:00.5. Medium board, 3 apples. No twists. Speed 8. Code " + Code(own.Setup)
	if got := ResultLine(own, trial.NoMedal, 1); got != want {
		t.Errorf("got %s", got)
	}
	want = "Snake daily 2026-12-25: 1 in 0:00.5. Silver medal. 12-day streak. " +
		"Medium board, 5 apples. Mirror + Poison + Moult. Speed 8. Code 1CM8G-RHK3M"
	if got := ResultLine(afterOneApple(Daily(christmas())), trial.Silver, 12); got != want {
		t.Errorf("got %s", got)
	}
}

func TestADateOrABareCodeHasNoFriend(t *testing.T) {
	wantGame(t, "2026-12-25", Daily(christmas()))
	wantGame(t, "try 2026-12-25: 1CM8G-RHK3M, I got 12 in a row", Daily(christmas()))
}

func TestAResultSurvivesAChat(t *testing.T) {
	for _, setup := range []match.Setup{Daily(christmas()), withHaste()} {
		for _, turnBased := range []bool{false, true} {
			setup.TurnBased = turnBased
			line := ResultLine(afterOneApple(setup), trial.Gold, 3)
			for _, text := range []string{
				line,
				"[2026-12-26 09:00] " + line + " beat that!",
				strings.ReplaceAll(line, "-", "-\r\n"),
				strings.ReplaceAll(line, "-", "- "),
				strings.ReplaceAll(line, "-", "\u2011\u200b"),
				"> " + strings.NewReplacer("-", "-\n> ", " ", "\n> ").Replace(line),
				strings.ReplaceAll(line, " ", "\u00a0"),
				line + "\nSnake: 99 in 1:00.0. Small board, one apple. No twists. Speed 6. Code " + Code(withHaste()),
			} {
				wantGame(t, text, against(setup, 1, turnBased))
			}
		}
	}
}

// These lines are as the first release with codes copied them.
func TestResultsOfEarlierReleasesGiveTheFriendsScore(t *testing.T) {
	const game = "Medium board, 5 apples. Mirror + Poison + Moult. "
	daily := Daily(christmas())
	wantGame(t, "Snake daily 2026-12-25: 23 in 1:04.5. "+game+"Speed 8. Code 1CM8G-RHK3M", against(daily, 23, false))
	wantGame(t, "Snake daily 2026-12-25: 0 in 9 steps. "+game+"Turn-based. Code 1CM8G-RHK3M", against(daily, 0, true))
	daily.Day = ""
	wantGame(t, "Snake: 104 in 12:00.0. "+game+"Speed 8. Code 1CM8G-RHK3M", against(daily, 104, false))
}

func TestOnlyTheStartOfAHugeTextIsSearched(t *testing.T) {
	filler := strings.Repeat("ha ", longestText)
	wantGame(t, Code(withHaste())+" "+filler, withHaste())
	if _, err := Parse(filler + Code(withHaste())); !errors.Is(err, ErrNoCode) {
		t.Errorf("got %v", err)
	}
}
