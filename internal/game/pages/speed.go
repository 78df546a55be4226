package pages

import (
	"maps"
	"slices"

	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
)

// speedNames has the speeds that the menu steps through, in steps a second.
func (p *Pages) speedNames() map[int]string {
	ui := p.UI
	return map[int]string{4: ui.T("Gentle"), 6: ui.T("Normal"), 8: ui.T("Brisk"), 10: ui.T("Fast"), 15: ui.T("Wild")}
}

func (p *Pages) speedName(speed int) string {
	if speed == scores.TurnBased {
		return p.UI.T("Turn-based")
	}
	if name, named := p.speedNames()[speed]; named {
		return p.UI.F("%s, %d steps/s", name, speed)
	}
	return p.UI.F("%d steps/s", speed)
}

// speeds lists the choices of a speed row, as its page opens. A speed from a flag
// or from the file is among them, so that there is a way back to it.
func (p *Pages) speeds() []int {
	speeds := append(slices.Collect(maps.Keys(p.speedNames())), scores.TurnBased, p.Settings.Speed)
	slices.Sort(speeds)
	return slices.Compact(speeds)
}

func (p *Pages) speedRow(speeds []int) menu.Row {
	current := p.Settings.TableSpeed()
	return menu.Choice(p.UI.T("Speed"), p.speedName(current), func(by int) {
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
	if p.UI.Nav.Game().WillRestart {
		return p.UI.T("A new speed starts a new game")
	}
	return ""
}
