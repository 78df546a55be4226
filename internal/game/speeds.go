package game

import (
	"fmt"
	"maps"
	"slices"

	"snake/internal/menu"
	"snake/internal/profile"
	"snake/internal/scores"
	"snake/internal/settings"
)

// namedSpeeds is those that the menu steps through, in steps a second.
func namedSpeeds() map[int]string {
	return map[int]string{4: "Gentle", 6: "Normal", 8: "Brisk", 10: "Fast", 15: "Wild"}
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

func speedName(speed int) string {
	if speed == scores.TurnBased {
		return "Turn-based"
	}
	if name, named := namedSpeeds()[speed]; named {
		return fmt.Sprintf("%s, %d steps/s", name, speed)
	}
	return fmt.Sprintf("%d steps/s", speed)
}

// speedRows makes a page's row for the speed. One from a flag or the file stays
// among the named ones while that page is open, so that there is a way back to it.
func speedRows(current *profile.Settings) func() menu.Row {
	speeds := append(slices.Collect(maps.Keys(namedSpeeds())), scores.TurnBased, current.Speed)
	slices.Sort(speeds)
	speeds = slices.Compact(speeds)
	return func() menu.Row {
		return menu.Choice("Speed", speedName(tableSpeed(current)), func(by int) {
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
func speedWarning(d director) string {
	if own, ok := d.stage().(*playing); ok && own.phase == paused && own.speedChanged() {
		return "A new speed starts a new game"
	}
	return ""
}
