package looks

import (
	"time"

	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/look"
	"snake/internal/view/menu"
)

// Ground is the ground of any game but a maze, whose ground the campaign knows.
func (l *Looks) Ground(setup match.Setup) look.Ground {
	if date, err := time.Parse(time.DateOnly, setup.Day); err == nil {
		return DailyGround(date)
	}
	switch setup.Mode.Kind().Needs {
	case match.NeedsVariant, match.NeedsSeats:
		return look.Ground(l.settings.Ground)
	case match.NeedsLevel:
		return look.Lawn
	}
	return look.Night
}

// DailyGround is the ground of a day's game. The grounds take turns.
func DailyGround(date time.Time) look.Ground {
	grounds := look.Grounds()
	return grounds[(date.Year()+date.YearDay())%len(grounds)]
}

// GroundRows is the row of a menu that chooses the ground of Arcade and of games
// between players. It is empty in the blocks look, which has no grounds.
func (l *Looks) GroundRows(texts *words.Words) []menu.Row {
	if l.settings.Look == settings.Blocks {
		return nil
	}
	chosen := look.Ground(l.settings.Ground)
	row := menu.Choice(texts.T("Ground"), texts.T(chosen.Title()), func(by int) {
		next := menu.Next(look.Grounds(), chosen, by)
		l.settings.Change(func(s *settings.Settings) { s.Ground = string(next) })
	})
	return []menu.Row{row.With(l.SketchOn(match.Arcade, chosen, []string{
		"##...##",
		"#......",
		".>>E.a.",
		".^.....",
		"....###",
	}))}
}
