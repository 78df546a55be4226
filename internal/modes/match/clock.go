package match

import (
	"fmt"
	"time"
)

// Splits is the step at which a game reached each of the SplitMarks, or 0.
type Splits [4]int

// SplitMarks is the apples at which the time is taken.
func SplitMarks() [4]int { return [4]int{10, 25, 50, 100} }

// Splits is the times taken so far. Only Arcade takes any.
func (m *Match) Splits() Splits { return m.splits }

// LastSplit is the place in Splits of the latest one taken.
func (m *Match) LastSplit() (i int, taken bool) {
	for i < len(m.splits) && m.splits[i] > 0 {
		i++
	}
	return i - 1, i > 0
}

func (m *Match) takeSplits() {
	for i, mark := range SplitMarks() {
		if m.kind.Stopwatch && m.splits[i] == 0 && m.Score() >= mark {
			m.splits[i] = m.steps
		}
	}
}

// Time is how long so many steps take at the game's speed. The clock counts
// steps, so that pauses and slow machines cost nothing.
func (s Setup) Time(steps int) time.Duration {
	return time.Duration(steps) * time.Second / time.Duration(s.Speed)
}

// Clock writes a time as in "1:23.4".
func Clock(d time.Duration) string {
	tenths := d / (time.Second / 10)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
