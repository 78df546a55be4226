package match

import (
	"fmt"
	"strings"

	"snake/internal/text/locale"
)

// Viewer describes the person who reads a score line.
type Viewer struct {
	Words     locale.Catalogue
	HighScore int
	Watching  bool // a replay or a bot, so no record is at stake
}

// Figures is the phrases of the score line.
func (m *Match) Figures(v Viewer) []string { return m.kind.figures(m, v) }

// Tally writes a figure for each player, such as the rounds won, as in "2 : 1".
func Tally(wins []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(wins), "[]"), " ", " : ")
}

// scoreFigures suits any mode that is played for a score.
func scoreFigures(m *Match, v Viewer) []string {
	if v.Watching {
		return []string{v.Words.F("Score %d", m.Score()), v.Words.F("Steps %d", m.Steps())}
	}
	return []string{v.Words.F("Score %d", m.Score()), v.Words.F("High score %d", v.HighScore)}
}
