package match

import (
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Together is two to four snakes that share one score, against the clock.
const Together Mode = "together"

// TogetherSeconds is how long such a game lasts.
const TogetherSeconds = 90

func together() Kind {
	return Kind{
		Mode:    Together,
		Title:   locale.Mark("Together"),
		Blurb:   locale.Mark("one score for all, in 90 seconds"),
		Version: version3,
		Needs:   NeedsSeats,
		Timed:   true,
		Team:    true,
		Skin:    SeatSkin,
		rules: func(s Setup, _ int) world.Rules {
			stepsPerSecond := s.Speed
			return world.Together(roundRules(s, 0), TogetherSeconds*stepsPerSecond, stepsPerSecond)
		},
		score: (*world.Snake).Apples,
		figures: func(m *Match, c ScoreContext) []string {
			return []string{c.Words.F("Score %d", m.Score())}
		},
	}
}
