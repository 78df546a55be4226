package looks

import (
	"time"

	"snake/internal/modes/match"
	"snake/internal/view/look"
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
