package match

import (
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Feast is two to four snakes against the clock. Nobody is ever out.
const Feast Mode = "feast"

// FeastSeconds is how long a feast lasts.
const FeastSeconds = 90

func feast() Kind {
	return Kind{
		Mode:    Feast,
		Title:   locale.Mark("Feast"),
		Blurb:   locale.Mark("the longest after 90 seconds wins"),
		Version: version2,
		Needs:   NeedsSeats,
		Timed:   true,
		Skin:    SeatSkin,
		rules: func(s Setup, _ int) world.Rules {
			stepsPerSecond := s.Speed
			return world.Feast(roundRules(s, 0), FeastSeconds*stepsPerSecond, stepsPerSecond)
		},
		figures: func(m *Match, c ScoreContext) []string {
			return []string{c.Words.F("Lengths %s", Tally(m.Scores()))}
		},
	}
}
