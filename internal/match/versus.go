package match

import (
	"fmt"

	"snake/internal/world"
)

// Versus is rounds between two to four snakes.
const Versus Mode = "versus"

// The length of a match, in rounds. Rounds can be drawn, so it needs an end besides.
const (
	RoundsToWin = 3
	MostRounds  = 15
)

func versus() Kind {
	return Kind{
		Mode: Versus, Title: "Versus", Blurb: "two to four, people or bots",
		Version: 1, Needs: NeedsSeats,
		Sketch: []string{
			"v......",
			">>E....",
			"...a...",
			"....W<<",
			"......^",
		},
		rules: roundRules,
		figures: func(m *Match, _ Viewer) []string {
			return []string{fmt.Sprintf("Round %d", m.Round()), "Wins " + Tally(m.Scores())}
		},
	}
}

func roundRules(s Setup, round int) world.Rules {
	return s.Arena.Layout().Round(len(s.Seats), int(s.Seed%3)+round)
}
