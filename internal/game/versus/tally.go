package versus

import (
	"time"

	"snake/internal/modes/match"
)

// longBreak is how long a break between two games must be to begin a new tally.
const longBreak = 6 * time.Hour

// winTally counts the games between players since the program began. It is never saved.
type winTally struct {
	wins     map[contestant]int // of Versus and Feast
	apples   map[contestant]int // of Together
	lastGame time.Time
}

// contestant is a seat, whatever its colour. Only bots can have the same seat, and those are counted off.
type contestant struct {
	seat   match.Seat
	number int
}

func contestantsOf(m *match.Match) (contestants []contestant) {
	seen := map[match.Seat]int{}
	for _, seat := range m.Seats {
		contestants = append(contestants, contestant{seat, seen[seat]})
		seen[seat]++
	}
	return contestants
}

// add counts a game that has ended.
func (t *winTally) add(m *match.Match, now time.Time) {
	if now.Sub(t.lastGame) > longBreak {
		*t = winTally{wins: map[contestant]int{}, apples: map[contestant]int{}}
	}
	t.lastGame = now
	contestants := contestantsOf(m)
	if winner, ok := m.Leader(); ok {
		t.wins[contestants[winner]]++
	}
	if m.Kind().Team {
		for snake, apples := range m.Scores() {
			t.apples[contestants[snake]] += apples
		}
	}
}

// totals has the wins of each player in a game, or in a team the apples.
func (t *winTally) totals(m *match.Match) (totals []int) {
	counts := t.wins
	if m.Kind().Team {
		counts = t.apples
	}
	for _, player := range contestantsOf(m) {
		totals = append(totals, counts[player])
	}
	return totals
}
