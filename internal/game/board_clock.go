package game

import (
	"fmt"
	"strconv"
	"time"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

// splitTime is how much play a split stays up for.
const splitTime = 5 * time.Second

func (b *board) isArcade() bool { return b.Kind().Needs == match.NeedsVariant }

// minutes writes a time as in "1:23". Tenths would only flicker.
func minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

// clock counts steps, where they take no set time.
func (b *board) clock() string {
	if b.TurnBased {
		return strconv.Itoa(b.Steps())
	}
	return minutes(b.Time(b.Steps()))
}

// splitOrCode is a split that has just been taken, against the record's if that
// got so far. At other times its place shows the game's code.
func (b *board) splitOrCode() (text string, ahead bool) {
	i, taken := b.LastSplit()
	if !taken || b.TurnBased || b.Time(b.Steps()-b.Splits()[i]) > splitTime {
		return challenge.Code(b.Setup), false
	}
	mark, steps, record := match.SplitMarks()[i], b.Splits()[i], b.splitsToBeat[i]
	switch gap := b.Time(steps - record).Abs().Seconds(); {
	case record == 0 || record == steps:
		// Translators: a score, and the time that it took.
		return b.shared.F("%d in %s", mark, match.Clock(b.Time(steps))), false
	case steps < record:
		// Translators: ahead of the record, on reaching a score.
		return b.shared.F("%.1f s ahead at %d", gap, mark), true
	default:
		return b.shared.F("%.1f s behind at %d", gap, mark), false
	}
}
