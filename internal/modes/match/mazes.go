package match

import (
	"snake/internal/text/locale"
	"snake/internal/world"
)

// Maze is one drawn level.
const Maze Mode = "maze"

// PointsPerApple is large enough to compare with a bonus fruit, which loses a point each step.
const PointsPerApple = 10

func mazes() Kind {
	return Kind{
		Mode:    Maze,
		Title:   locale.Mark("Mazes"),
		Blurb:   locale.Mark("walls, portals, bonus fruit"),
		Version: 1,
		Needs:   NeedsLevel,
		Grace:   true,
		rules:   func(s Setup, _ int) world.Rules { return s.Level.Rules() },
		score:   func(s *world.Snake) int { return s.Apples()*PointsPerApple + s.Bonuses() },
		figures: func(m *Match, c ScoreContext) []string {
			apples := c.Words.F("Apples %d/%d", m.World.Snake(0).Apples(), m.Level.Apples)
			return []string{m.Level.Name, apples, c.Words.F("Score %d", m.Score())}
		},
	}
}
