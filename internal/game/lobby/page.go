package lobby

import (
	"slices"
	"strings"

	"snake/internal/game/devices"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/menu"
	"snake/internal/view/widget"
)

// mainPage has the same rows whoever is seated, so that nothing moves under the cursor when a guest joins.
func (l *Lobby) mainPage() menu.Page {
	ui := l.ui
	rows := []menu.Row{menu.Prompt(ui.T("Start"), l.startButton(), l.start)}
	for place, seat := range match.LineUpOf(l.players().Seats()...) {
		rows = append(rows, l.seatRow(place, seat))
	}
	rows = append(rows, menu.Note(l.advice()), l.modeRow(), menu.Note(l.goal()))
	rows = append(rows, l.speedRow(), l.assistRow(), l.arenaRow())
	rows = append(rows, ui.Looks.GroundRows(ui.Words)...)
	return menu.Page{Title: ui.T(l.mode.Kind().Title), Rows: append(rows, ui.BackRow()), Footer: l.footer()}
}

func (l *Lobby) seatRow(place int, seat match.Seat) menu.Row {
	ui := l.ui
	row := menu.Choice(ui.ColourName(place), ui.Devices.SeatName(seat), func(by int) { l.chooseSeat(place, by) })
	row.Ink = ui.Looks.Theme().Rivals[place]
	if seat == nobody {
		row.Ink = ui.Looks.Theme().Quiet
	}
	return row.With(l.portrait(seat, place))
}

func (l *Lobby) modeRow() menu.Row {
	title := l.ui.T(l.mode.Kind().Title)
	if l.mode == match.Versus {
		title = l.ui.T("Rounds")
	}
	row := menu.Choice(l.ui.T("Game"), title, func(by int) {
		l.mode = menu.Next([]match.Mode{match.Versus, match.Feast, match.Together}, l.mode, by)
		l.updatePreview()
	})
	return row.With(l.ui.Looks.Sketch(l.mode, l.mode.Kind().Sketch))
}

func (l *Lobby) speedRow() menu.Row {
	row := l.ui.VersusSpeedRow(l.settings)
	return menu.Choice(row.Label, row.Values[0], func(by int) {
		row.Adjust(by)
		l.updatePreview()
	})
}

func (l *Lobby) arenaRow() menu.Row {
	present := l.settings.ArenaIn(l.ui.View.BetweenStrips().Size())
	layout := present.Layout()
	row := menu.Choice(l.ui.T("Arena"), l.ui.T(layout.Title), func(by int) {
		arena := menu.Next(match.Arenas(), present, by)
		l.settings.Change(func(s *settings.Settings) { s.Arena = arena })
		l.updatePreview()
	})
	seats := max(devices.LeastSeats, len(l.players()))
	return row.With(widget.Minimap(layout.Round(seats, 0)))
}

// assistRow names the assisted snakes, and opens the page that chooses them.
func (l *Lobby) assistRow() menu.Row {
	var colours []string
	for place, player := range l.players() {
		if player.Assisted {
			colours = append(colours, l.ui.ColourName(place))
		}
	}
	if colours == nil {
		colours = []string{l.ui.T("Nobody")}
	}
	// The page is the lobby's own and not a screen over it, so that guests cannot work it or close it.
	open := func() { l.Menu = screen.NewMenu(l.ui, l.assistPage) }
	return menu.Item(l.ui.T("Assist"), strings.Join(colours, ", ")+"  ►", open)
}

func (l *Lobby) assistPage() menu.Page {
	ui := l.ui
	var rows []menu.Row
	for place, player := range l.players() {
		name := ui.Devices.SeatName(player.Seat)
		set := func(on bool) { l.setAssisted(place, on) }
		row := menu.Switch(ui.ColourName(place), name, l.portrait(player.Seat, place), player.Assisted, set)
		row.Ink = ui.Looks.Theme().Rivals[place]
		rows = append(rows, row)
	}
	explanation := menu.Note(ui.T("An assisted snake waits where it would have crashed."))
	rows = slices.Concat([]menu.Row{explanation}, rows, []menu.Row{menu.Item(ui.T("Back"), "", l.showMainPage)})
	return menu.Page{Title: ui.T("Assist"), Rows: rows, Footer: l.footer()}
}
