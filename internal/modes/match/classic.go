package match

import (
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Classic has edges that wrap and no game over.
const Classic Mode = "classic"

func classic() Kind {
	return Kind{
		Mode:          Classic,
		Title:         locale.Mark("Classic"),
		Blurb:         locale.Mark("edges wrap, bites shorten"),
		Version:       1,
		Needs:         NeedsGrid,
		Endless:       true,
		Skin:          StripedSkin,
		ClassicSounds: true,
		rules:         func(s Setup, _ int) world.Rules { return world.Classic(s.Columns, s.Rows) },
		score:         (*world.Snake).Peak,
		figures: func(m *Match, c ScoreContext) []string {
			return []string{c.Words.F("Size %d", m.World.Snake(0).Len()), c.Words.F("High score %d", c.HighScore)}
		},
	}
}
