package challenge

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/text/locale"
)

// ResultLine is an Arcade game as one line of text, from which Parse finds the game
// and its score again. The line leaves out NoMedal, and a streak of less than two days.
//
// It is always in English, because whoever gets it may read no other language.
func ResultLine(m *match.Match, medal trial.Medal, streak int) string {
	title := "Snake"
	if m.Day != "" {
		title = "Snake daily " + m.Day
	}
	clock := match.Clock(m.Elapsed())
	pace := fmt.Sprintf("Speed %d", m.Speed)
	if m.TurnBased {
		clock = fmt.Sprintf("%d steps", m.Steps())
		pace = "Turn-based"
	}

	sentences := []string{fmt.Sprintf("%s: %d in %s", title, m.Score(), clock)}
	if medal != trial.NoMedal {
		name := medal.String()
		sentences = append(sentences, strings.ToUpper(name[:1])+name[1:]+" medal")
	}
	if streak > 1 {
		sentences = append(sentences, fmt.Sprintf("%d-day streak", streak))
	}
	var english locale.Catalogue
	sentences = append(sentences,
		m.Variant.BoardAndApples(english),
		match.TwistTitles(m.Variant.Twists, english),
		pace,
		"Code "+Code(m.Setup),
	)
	return strings.Join(sentences, ". ")
}

// scorePattern matches the score and the clock in the result of any release. Its
// second group matches only in a turn-based game.
const scorePattern = `(?i)Snake(?: daily [^ :]+)?: (\d{1,6}) in (?:\d+:\d\d\.\d|(\d+) steps)`

// withFriend adds the last result in a text to a setup. The text is what comes before the code.
func withFriend(setup match.Setup, text string) match.Setup {
	results := regexp.MustCompile(scorePattern).FindAllStringSubmatch(joinAtDashes(text), -1)
	if len(results) == 0 {
		return setup
	}
	last := results[len(results)-1]
	score, _ := strconv.Atoi(last[1]) // The pattern has checked that this is a number.
	setup.Friend = match.Friend{Known: true, Score: score}
	setup.TurnBased = last[2] != ""
	return setup
}
