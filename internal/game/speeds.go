package game

import (
	"maps"
	"slices"

	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
)

// namedSpeeds is those that the menu steps through, in steps a second.
func (s *shared) namedSpeeds() map[int]string {
	return map[int]string{4: s.T("Gentle"), 6: s.T("Normal"), 8: s.T("Brisk"), 10: s.T("Fast"), 15: s.T("Wild")}
}

// pacing is the settings that a game cannot change midway.
type pacing struct {
	speed     int
	turnBased bool
}

func pacingOf(s *profile.Settings) pacing { return pacing{s.Speed, s.TurnBased} }

// tableSpeed is the speed that scores go by.
func tableSpeed(s *profile.Settings) int {
	if s.TurnBased {
		return scores.TurnBased
	}
	return s.Speed
}

func (s *shared) speedName(speed int) string {
	if speed == scores.TurnBased {
		return s.T("Turn-based")
	}
	if name, named := s.namedSpeeds()[speed]; named {
		return s.F("%s, %d steps/s", name, speed)
	}
	return s.F("%d steps/s", speed)
}

// speedRows makes a page's row for the speed. One from a flag or the file stays
// among the named ones while that page is open, so that there is a way back to it.
func (s *shared) speedRows() func() menu.Row {
	current := s.settings
	speeds := append(slices.Collect(maps.Keys(s.namedSpeeds())), scores.TurnBased, current.Speed)
	slices.Sort(speeds)
	speeds = slices.Compact(speeds)
	return func() menu.Row {
		return menu.Choice(s.T("Speed"), s.speedName(tableSpeed(current)), func(by int) {
			i := min(max(slices.Index(speeds, tableSpeed(current))+by, 0), len(speeds)-1)
			current.Change(func(s *settings.Settings) {
				s.TurnBased = speeds[i] == scores.TurnBased
				if !s.TurnBased {
					s.Speed = speeds[i]
				}
			})
		})
	}
}

// speedWarning is the footer of a page on which the speed has been changed under a game.
func (s *shared) speedWarning(d director) string {
	if own, ok := d.stage().(*playing); ok && own.phase == paused && own.speedChanged() {
		return s.T("A new speed starts a new game")
	}
	return ""
}
