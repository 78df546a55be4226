package match

import (
	"fmt"

	"snake/internal/world"
)

// Classic has edges that wrap and no game over.
const Classic Mode = "classic"

func classic() Kind {
	return Kind{
		Mode: Classic, Title: "Classic", Blurb: "edges wrap, bites shorten",
		Version: 1, Needs: NeedsGrid, Endless: true,
		Sketch: []string{
			"~~~~~~~",
			"~~~~a~~",
			">>E~~>>",
			"~~~~~^~",
			"~~~~~^~",
		},
		rules: func(s Setup, _ int) world.Rules { return world.Classic(s.Columns, s.Rows) },
		score: (*world.Snake).Peak,
		figures: func(m *Match, v Viewer) []string {
			return []string{fmt.Sprintf("Size %d", m.World.Snake(0).Len()), fmt.Sprintf("High score %d", v.HighScore)}
		},
	}
}
