package match

import (
	"fmt"
	"strings"

	"snake/internal/text/locale"
)

// ScoreContext is what a score line needs besides the match.
type ScoreContext struct {
	Words     locale.Catalogue
	HighScore int
	SaysBest  bool // and not "High score", as the window's title and the boards that fill the window do
	Watching  bool // a replay or a bot, so no record is at stake
}

// Figures is the phrases of the score line.
func (m *Match) Figures(c ScoreContext) []string { return m.kind.figures(m, c) }

// Tally writes a figure for each player, such as the rounds won, as in "2 : 1".
func Tally(wins []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(wins), "[]"), " ", " : ")
}

// scoreFigures suits any mode that is played for a score.
func scoreFigures(m *Match, c ScoreContext) []string {
	if c.Watching {
		return []string{c.Words.F("Score %d", m.Score()), c.Words.F("Steps %d", m.Steps())}
	}
	if c.SaysBest {
		return []string{c.Words.F("Score %d", m.Score()), c.Words.F("Best %d", c.HighScore)}
	}
	return []string{c.Words.F("Score %d", m.Score()), c.Words.F("High score %d", c.HighScore)}
}
