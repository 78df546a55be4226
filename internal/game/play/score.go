package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"snake/internal/modes/match"
	"snake/internal/view/look"
)

// splitTime is how much play a split stays on the score line for.
const splitTime = 5 * time.Second

func (b *board) highScore() int { return max(b.toBeat, b.Score()) }

func (b *board) phrases() []string {
	return b.Figures(match.ScoreContext{Words: b.ui.Catalogue, HighScore: b.highScore(), Watching: b.watched})
}

// summary is the score line as a sentence.
func (b *board) summary() string {
	phrases := b.phrases()
	if b.Friend.Known {
		phrases = append(phrases, b.friendsScore())
	}
	return strings.Join(phrases, ", ")
}

// scoreLine gathers the parts of the score line of a game for one player.
func (b *board) scoreLine() look.Score {
	score := look.Score{
		Phrases: b.phrases(),
		Count:   strconv.Itoa(b.Score()),
		Target:  b.goal(),
		Icons:   b.ui.Looks.TwistIcons(b.Variant.Twists),
	}
	if b.toBeat > 0 {
		score.Best = b.ui.F("Best %d", b.highScore())
	}
	snake := b.World.Snake(0)
	switch {
	case b.Level != nil:
		score.Title = b.games.Campaign.Title(b.Level, b.ui.Words)
		score.Points = score.Count
		score.Count = fmt.Sprintf("%d/%d", snake.Apples(), b.Level.Apples)
	case b.Kind().Endless:
		score.Count = strconv.Itoa(snake.Len())
	case b.watched:
		score.Steps = b.ui.F("Steps %d", b.Steps())
	}
	if b.Kind().Stopwatch {
		score.Clock = b.clock()
		score.Note, score.Ahead = b.freshSplit()
	}
	if score.Note == "" && b.Verdict() == match.Won {
		// Translators: a friend's score, which the player has passed.
		score.Note = b.ui.F("Friend's %d beaten", b.Friend.Score)
		score.Ahead = true
	}
	return score
}

// minutes writes a time as in "1:23". Tenths of a second would only flicker.
func minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

// clock is the time played. A turn-based game counts its steps instead.
func (b *board) clock() string {
	switch {
	case b.TurnBased && b.watched:
		return "" // a replay shows its steps anyway
	case b.TurnBased:
		return b.ui.F("Steps %d", b.Steps())
	}
	return minutes(b.Elapsed())
}

// freshSplit compares a split that has just been taken with the record's. At other times it is empty.
func (b *board) freshSplit() (text string, ahead bool) {
	i, taken := b.LastSplit()
	if !taken || b.TurnBased || b.Elapsed()-b.Time(b.Splits()[i]) > splitTime {
		return "", false
	}
	mark := match.SplitMarks()[i]
	steps := b.Splits()[i]
	record := b.splitsToBeat[i]
	gap := b.Time(steps - record).Abs().Seconds()
	switch {
	case record == 0 || record == steps:
		// Translators: a score, and the time that it took.
		return b.ui.F("%d in %s", mark, match.Clock(b.Time(steps))), false
	case steps < record:
		// Translators: ahead of the record, on reaching a score.
		return b.ui.F("%.1f s ahead at %d", gap, mark), true
	}
	return b.ui.F("%.1f s behind at %d", gap, mark), false
}
