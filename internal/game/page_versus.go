package game

import (
	"fmt"

	"snake/internal/match"
	"snake/internal/menu"
	"snake/internal/world"
)

func versusPage(s *shared, d director, kind match.Kind) menu.Source {
	s.lineUp.vacateUnusable(s.devices)
	return func() menu.Page {
		rows := []menu.Row{
			menu.Note(fmt.Sprintf("Outlast the others or eat %d apples to take a round. %d rounds win.", world.VersusQuota, match.RoundsToWin)),
			menu.Item("Start", "", func() {
				d.deal(match.Setup{Mode: kind.Mode}).start()
				d.closeMenus()
			}),
		}
		for place, seat := range s.lineUp {
			// A fourth needs a third, so that each keeps its number on the board.
			if place == 0 || s.lineUp[place-1] != "" {
				change := func(by int) { s.lineUp.change(place, by, s.devices) }
				rows = append(rows, menu.Choice(fmt.Sprintf("Snake %d", place+1), s.devices.seatName(seat), change))
			}
		}
		return menu.Page{Title: kind.Title, Rows: append(rows, backItem(d))}
	}
}
