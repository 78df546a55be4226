package match

import (
	"fmt"
	"time"
)

// microstepsPerStep is the length of one step at the game's starting speed. The clock
// adds up steps, so that pauses and slow machines cost nothing. It counts in microsteps
// because a twist can make a step shorter.
const microstepsPerStep = 1_000_000

// SpeedPercent is the present speed, in per cent of the Speed that the game began at.
// Only a twist makes it other than 100, and never faster than MaxSpeed.
func (m *Match) SpeedPercent() int {
	percent := m.World.SpeedPercent()
	if percent == 100 || m.TurnBased {
		return 100
	}
	return min(percent, 100*MaxSpeed/m.Speed)
}

// Interval is the time from the last step to the next one.
func (m *Match) Interval() time.Duration { return m.duration(m.nextStepLength()) }

// Elapsed is the real time that the steps so far have taken.
func (m *Match) Elapsed() time.Duration { return m.duration(m.microsteps) }

// Time is how long so many steps take at the starting speed. It also turns a
// split into a time. For the time of a whole game, use Match.Elapsed.
func (s Setup) Time(steps int) time.Duration { return s.duration(int64(steps) * microstepsPerStep) }

func (s Setup) duration(microsteps int64) time.Duration {
	return time.Duration(microsteps) * (time.Second / microstepsPerStep) / time.Duration(s.Speed)
}

func (m *Match) nextStepLength() int64 { return microstepsPerStep * 100 / int64(m.SpeedPercent()) }

// Clock writes a time as in "1:23.4".
func Clock(d time.Duration) string {
	tenths := d / (time.Second / 10)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// Splits is the time at which a game reached each of the SplitMarks, or 0. A time
// is counted in steps at the starting speed, and Setup.Time converts it.
type Splits [4]int

// SplitMarks is the scores at which the time is taken.
func SplitMarks() [4]int { return [4]int{10, 25, 50, 100} }

// Splits is the times taken so far. Only a mode with a Stopwatch takes any.
func (m *Match) Splits() Splits { return m.splits }

// LastSplit is the place in Splits of the latest one taken.
func (m *Match) LastSplit() (i int, taken bool) {
	for i < len(m.splits) && m.splits[i] > 0 {
		i++
	}
	return i - 1, i > 0
}

// ScoreTime is when the last apple was eaten, counted like a split. It is 0 in a mode with no Stopwatch.
func (m *Match) ScoreTime() int { return m.scoreTime }

func (m *Match) takeSplits() {
	if !m.kind.Stopwatch {
		return
	}
	m.scoreTime = int(m.microsteps / microstepsPerStep)
	for i, mark := range SplitMarks() {
		if m.splits[i] == 0 && m.Score() >= mark {
			m.splits[i] = m.scoreTime
		}
	}
}
