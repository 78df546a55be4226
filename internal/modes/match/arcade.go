package match

import (
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Arcade is one life on a fixed board, with any mix of twists.
const Arcade Mode = "arcade"

// ArcadeSeeds is how many seeds Arcade has, so that any game fits a short code.
// A new game keeps the last six digits of a larger one.
const ArcadeSeeds = 1_000_000

func arcade() Kind {
	return Kind{
		Mode:      Arcade,
		Title:     locale.Mark("Arcade"),
		Blurb:     locale.Mark("one life, and twists to mix"),
		Version:   version2,
		Needs:     NeedsVariant,
		Grace:     true,
		Stopwatch: true,
		HasCode:   true,
		rules: func(s Setup, _ int) world.Rules {
			columns, rows := s.Variant.Board.Size()
			rules := world.Arcade(columns, rows, s.Variant.Apples, s.Variant.Twists)
			rules.FairBlocks = s.Version >= version3
			return rules
		},
		score:   (*world.Snake).GoodApples,
		figures: scoreFigures,
	}
}
