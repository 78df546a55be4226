package match

import (
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Walls gives one life on Classic's board.
const Walls Mode = "walls"

func walls() Kind {
	return Kind{
		Mode:    Walls,
		Title:   locale.Mark("Walls"),
		Blurb:   locale.Mark("one hit ends it"),
		Version: 1,
		Needs:   NeedsGrid,
		rules:   func(s Setup, _ int) world.Rules { return world.Walls(s.Columns, s.Rows) },
		score:   (*world.Snake).Apples,
		figures: scoreFigures,
	}
}
