package match

import (
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Versus is rounds between two to four snakes.
const Versus Mode = "versus"

// The length of a match, in rounds. Rounds can be drawn, so a match also ends after MostRounds.
const (
	RoundsToWin = 3
	MostRounds  = 15
)

func versus() Kind {
	return Kind{
		Mode:    Versus,
		Title:   locale.Mark("Rounds"),
		Blurb:   locale.Mark("two to four, people or bots"),
		Version: 1,
		Needs:   NeedsSeats,
		Skin:    SeatSkin,
		rules:   roundRules,
		figures: func(m *Match, c ScoreContext) []string {
			return []string{c.Words.F("Round %d", m.Round()), c.Words.F("Wins %s", Tally(m.Scores()))}
		},
	}
}

// roundRules is the rules of one round, from 0, for the seats of a setup.
func roundRules(s Setup, round int) world.Rules {
	rules := s.Arena.Layout().Round(len(s.Seats), int(s.Seed%3)+round)
	for i := range rules.Starts {
		rules.Starts[i].Assisted = s.Assisted[i]
	}
	return rules
}
