package screen

import (
	"maps"
	"slices"

	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
)

// VersusSpeedRow chooses the speed of games between players. It goes lower than
// the speeds for one player, to suit small children, and it has no turn-based play.
func (ui *UI) VersusSpeedRow(chosen *profile.Settings) menu.Row {
	current := chosen.SpeedOf(match.Versus)
	speeds := slices.Collect(maps.Keys(ui.SpeedNames()))
	speeds = append(speeds, match.MinSpeed, match.MinSpeed+1, chosen.Speed, current)
	slices.Sort(speeds)
	speeds = slices.Compact(speeds)
	return menu.Choice(ui.T("Speed"), ui.SpeedName(current), func(by int) {
		i := min(max(slices.Index(speeds, current)+by, 0), len(speeds)-1)
		chosen.Change(func(s *settings.Settings) { s.VersusSpeed = speeds[i] })
	})
}
