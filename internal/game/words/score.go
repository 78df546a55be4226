package words

import "snake/internal/modes/match"

// ScoreText tells how a saved game stands, as in "score 12". For rivals it is a tally such as "2 : 1".
func (w *Words) ScoreText(mode match.Mode, scores []int) string {
	if !mode.Kind().Ranked() {
		return match.Tally(scores)
	}
	total := 0 // a team has a score for each player
	for _, score := range scores {
		total += score
	}
	return w.F("score %d", total)
}

// Moves counts the moves of a puzzle, as in "12 moves".
func (w *Words) Moves(count int) string { return w.N("%d move", "%d moves", count) }
