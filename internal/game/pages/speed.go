package pages

import (
	"maps"
	"slices"

	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
)

// speeds lists the choices of a speed row, as its page opens. A speed from a flag
// or from the file is among them, so that there is a way back to it.
func (p *Pages) speeds() []int {
	speeds := append(slices.Collect(maps.Keys(p.UI.SpeedNames())), scores.TurnBased, p.Settings.Speed)
	slices.Sort(speeds)
	return slices.Compact(speeds)
}

func (p *Pages) speedRow(speeds []int) menu.Row {
	if game := p.UI.Nav.Game(); game.HasRivals() {
		return p.UI.VersusSpeedRow(p.Settings)
	}
	current := p.Settings.TableSpeed()
	return menu.Choice(p.UI.T("Speed"), p.UI.SpeedName(current), func(by int) {
		i := min(max(slices.Index(speeds, current)+by, 0), len(speeds)-1)
		p.Settings.Change(func(s *settings.Settings) {
			s.TurnBased = speeds[i] == scores.TurnBased
			if !s.TurnBased {
				s.Speed = speeds[i]
			}
		})
	})
}

// speedWarning is the footer of a page on which the speed has been changed under a game.
func (p *Pages) speedWarning() string {
	if game := p.UI.Nav.Game(); game.WillRestart {
		return p.UI.T("A new speed starts a new game")
	}
	return ""
}
