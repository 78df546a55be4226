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

func (b *Board) best() int { return max(b.ToBeat, b.Score()) }

func (b *Board) scoreContext() match.ScoreContext {
	return match.ScoreContext{Words: b.UI.Catalogue, HighScore: b.best(), Watching: b.watched}
}

func (b *Board) phrases() []string {
	context := b.scoreContext()
	context.SaysBest = b.Kind().Needs != match.NeedsGrid
	return b.Figures(context)
}

// Title is the score line as a sentence.
func (b *Board) Title() string {
	phrases := b.Figures(b.scoreContext())
	if b.Friend.Known {
		phrases = append(phrases, b.friendsScore())
	}
	return strings.Join(phrases, ", ")
}

// scoreLine gathers the parts of the score line of a game for one player.
func (b *Board) scoreLine() look.Score {
	ui := b.UI
	score := look.Score{
		Label:   b.label,
		Phrases: b.phrases(),
		Count:   strconv.Itoa(b.Score()),
		Target:  b.target(),
		Icons:   ui.Looks.TwistIcons(b.Variant.Twists),
	}
	if b.ToBeat > 0 {
		score.Best = ui.F("Best %d", b.best())
	}
	if b.ShowsName {
		score.Title = b.mode.Name(b.Setup)
	}

	snake := b.World.Snake(0)
	switch {
	case b.Level != nil:
		score.Title = b.mode.Name(b.Setup)
		score.Points = score.Count
		score.PointsLabel = ui.T("Score")
		score.Count = fmt.Sprintf("%d/%d", snake.Apples(), b.Level.Apples)
	case b.Kind().Endless:
		score.Count = strconv.Itoa(snake.Len())
	case b.watched:
		score.Steps = ui.F("Steps %d", b.Steps())
	}

	if b.Kind().Stopwatch {
		score.Clock = b.clock()
		score.Note, score.Ahead = b.freshSplit()
	}
	if score.Note == "" && b.Verdict() == match.Won {
		// Translators: a friend's score, which the player has passed.
		score.Note = ui.F("Friend's %d beaten", b.Friend.Score)
		score.Ahead = true
	}
	return score
}

func (b *Board) standings() (standings []look.Standing) {
	leader, hasLeader := b.Leader()
	for i, score := range b.Scores() {
		snake := b.World.Snake(i)
		standing := look.Standing{Text: strconv.Itoa(score), Out: !snake.Alive()}
		if b.Kind().Timed {
			standing.Leading = hasLeader && i == leader
		} else {
			standing.Text = strconv.Itoa(snake.Apples())
			standing.Wins = score
			standing.WinsNeeded = match.RoundsToWin
		}
		standings = append(standings, standing)
	}
	if b.Kind().Timed {
		standings = append(standings, look.Standing{Text: b.timeLeft(), Clock: true, Urgent: b.isEnding()})
	}
	return standings
}

// teamScoreLine has the one score that a team shares, the best for a team of its size, and the time that is left.
func (b *Board) teamScoreLine() look.Score {
	score := look.Score{Phrases: b.phrases(), Count: strconv.Itoa(b.Score()), Clock: b.timeLeft(), Urgent: b.isEnding()}
	if b.ToBeat > 0 {
		score.Best = b.UI.F("Best %d", b.best())
		score.Phrases = append(score.Phrases, score.Best)
		score.Leading = b.Score() > b.ToBeat
	}
	return score
}

// secondsLeft is rounded up, so that 0 is the end.
func (b *Board) secondsLeft() int {
	return int((b.Time(b.World.StepsLeft()) + time.Second - 1) / time.Second)
}

func (b *Board) timeLeft() string { return minutes(time.Duration(b.secondsLeft()) * time.Second) }

// isEnding reports whether a game against the clock is in its last seconds, which are counted aloud.
func (b *Board) isEnding() bool {
	const countedSeconds = 10
	return b.Kind().Timed && !b.Over() && b.secondsLeft() <= countedSeconds
}

// minutes writes a time as in "1:23". Tenths of a second would only flicker.
func minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

// clock is the time played. A turn-based game counts its steps instead.
func (b *Board) clock() string {
	switch {
	case b.TurnBased && b.watched:
		return "" // a replay shows its steps anyway
	case b.TurnBased:
		return b.UI.F("Steps %d", b.Steps())
	}
	return minutes(b.Elapsed())
}

// freshSplit compares a split that has just been taken with the best game's. At other times it is empty.
func (b *Board) freshSplit() (text string, ahead bool) {
	i, taken := b.LastSplit()
	if !taken || b.TurnBased || b.Elapsed()-b.Time(b.Splits()[i]) > splitTime {
		return "", false
	}
	mark := match.SplitMarks()[i]
	steps := b.Splits()[i]
	best := b.splitsToBeat[i]
	gap := b.Time(steps - best).Abs().Seconds()
	switch {
	case best == 0 || best == steps:
		// Translators: a score, and the time that it took.
		return b.UI.F("%d in %s", mark, match.Clock(b.Time(steps))), false
	case steps < best:
		// Translators: ahead of the best game, on reaching a score.
		return b.UI.F("%.1f s ahead at %d", gap, mark), true
	}
	return b.UI.F("%.1f s behind at %d", gap, mark), false
}
