package play

import (
	"time"

	"snake/internal/modes/match"
)

// eveningBreak is how long a break between two games must be to begin a new tally.
const eveningBreak = 6 * time.Hour

// evening is the tally of the games between players since the program began. It is never saved.
type evening struct {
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
func (e *evening) add(m *match.Match, now time.Time) {
	if now.Sub(e.lastGame) > eveningBreak {
		*e = evening{wins: map[contestant]int{}, apples: map[contestant]int{}}
	}
	e.lastGame = now
	contestants := contestantsOf(m)
	if winner, ok := matchWinner(m); ok {
		e.wins[contestants[winner]]++
	}
	if m.Kind().Team {
		for snake, apples := range m.Scores() {
			e.apples[contestants[snake]] += apples
		}
	}
}

// tally has the wins of each player in a game, or in a team the apples.
func (e *evening) tally(m *match.Match) (tally []int) {
	counts := e.wins
	if m.Kind().Team {
		counts = e.apples
	}
	for _, player := range contestantsOf(m) {
		tally = append(tally, counts[player])
	}
	return tally
}

// ForgetTally begins a new evening, for the next visitor to a kiosk.
func (g *Games) ForgetTally() { g.evening = evening{} }
