package challenge

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"snake/internal/modes/match"
)

const (
	datePattern = `\d{4}-\d\d?-\d\d?`
	dateLayout  = "2006-1-2"
	codePattern = `\b\d\w{4}\p{Pd}\w{5,}\b`
)

// longestText is how many bytes of a text are searched, so that a huge paste costs no time.
const longestText = 64 << 10

// Parse finds the game that some text names: a date, a code, or any text with a
// code in it. From a friend's result it also takes Friend and TurnBased, and the
// game should then be played at that pace whatever the settings say. The caller
// sets Started.
func Parse(text string) (match.Setup, error) {
	text = unwrap(text[:min(len(text), longestText)])
	dates := regexp.MustCompile(datePattern).FindAllString(joinAtDashes(text), -1)
	if slices.Contains(dates, text) {
		date, err := time.Parse(dateLayout, text)
		if err != nil {
			return match.Setup{}, fmt.Errorf("there is no such date as %s", text)
		}
		return Daily(date), nil
	}
	setup, before, err := findCode(text)
	if err != nil {
		return match.Setup{}, err
	}
	return withFriend(withDay(setup, dates), before), nil
}

// unwrap undoes what a chat does to a long line: line breaks, the marks of a quoted
// reply, and invisible characters.
func unwrap(text string) string {
	text = regexp.MustCompile(`(?m)^[ >]+|\p{Cf}`).ReplaceAllString(text, "")
	return strings.Join(strings.Fields(text), " ")
}

// joinAtDashes mends the codes and dates of an unwrapped text that were broken at a dash.
func joinAtDashes(text string) string {
	return regexp.MustCompile(` ?\p{Pd} ?`).ReplaceAllString(text, "-")
}

// findCode tries each word that looks like a code, then such words that were broken
// at the dash, and then the whole text. It also returns the text before the code.
func findCode(text string) (setup match.Setup, before string, err error) {
	firstErr := ErrNoCode
	for _, attempt := range []struct{ text, pattern string }{
		{text, codePattern},
		{joinAtDashes(text), codePattern},
		{text, `.+`},
	} {
		for _, span := range regexp.MustCompile(attempt.pattern).FindAllStringIndex(attempt.text, -1) {
			setup, err = parseCode(attempt.text[span[0]:span[1]])
			if err == nil {
				return setup, attempt.text[:span[0]], nil
			}
			if errors.Is(firstErr, ErrNoCode) {
				firstErr = err
			}
		}
	}
	return match.Setup{}, "", firstErr
}

// withDay makes a setup the daily game of one of the dates, if it is the same game.
// A message may have other dates in it, such as when it was sent.
func withDay(setup match.Setup, dates []string) match.Setup {
	for _, day := range dates {
		date, err := time.Parse(dateLayout, day)
		if err == nil && Code(Daily(date)) == Code(setup) {
			return Daily(date)
		}
	}
	return setup
}
