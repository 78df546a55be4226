package challenge

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"snake/internal/modes/match"
	"snake/internal/text/locale"
)

const (
	datePattern = `\d{4}-\d\d?-\d\d?`
	dateLayout  = "2006-1-2"
	codePattern = `\b\d\w{4}\p{Pd}\w{5,}\b`
)

// Result is an Arcade game as one line of text, from which Parse finds it again.
func Result(m *match.Match) string {
	var english locale.Catalogue // as whoever it is sent to may read no other
	pace, clock := fmt.Sprintf("Speed %d", m.Speed), match.Clock(m.Time(m.Steps()))
	if m.TurnBased {
		pace, clock = "Turn-based", fmt.Sprintf("%d steps", m.Steps())
	}
	game := fmt.Sprintf("%s. %s. %s.", m.Variant.BoardAndApples(english), match.TwistTitles(m.Variant.Twists, english), pace)
	if m.Day != "" {
		return fmt.Sprintf("Snake daily %s: %d in %s. %s Code %s", m.Day, m.Score(), clock, game, Code(m.Setup))
	}
	return fmt.Sprintf("Snake: %d in %s. %s Code %s", m.Score(), clock, game, Code(m.Setup))
}

// Parse finds the game that some text names: a date, a code, or any text with a
// code in it. The caller sets Started.
func Parse(text string) (match.Setup, error) {
	text = strings.TrimSpace(text)
	dates := regexp.MustCompile(datePattern).FindAllString(text, -1)
	if slices.Contains(dates, text) {
		date, err := time.Parse(dateLayout, text)
		if err != nil {
			return match.Setup{}, fmt.Errorf("there is no such date as %s", text)
		}
		return Daily(date), nil
	}
	setup, err := findCode(text)
	if err != nil {
		return match.Setup{}, err
	}
	// A message may have other dates in it, such as when it was sent.
	for _, day := range dates {
		if date, err := time.Parse(dateLayout, day); err == nil && Code(Daily(date)) == Code(setup) {
			return Daily(date), nil
		}
	}
	return setup, nil
}

// findCode tries each word that looks like a code, and then the whole text.
func findCode(text string) (match.Setup, error) {
	fault := ErrNoCode
	for _, candidate := range append(regexp.MustCompile(codePattern).FindAllString(text, -1), text) {
		setup, err := parseCode(candidate)
		if err == nil {
			return setup, nil
		}
		if errors.Is(fault, ErrNoCode) {
			fault = err
		}
	}
	return match.Setup{}, fault
}
