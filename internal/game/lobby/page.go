package lobby

import (
	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/look"
	"snake/internal/view/menu"
	"snake/internal/view/widget"
	"snake/internal/world"
)

func (l *Lobby) page() menu.Page {
	ui := l.ui
	seats := ui.Devices.LineUp()
	rows := []menu.Row{menu.Item(ui.T("Start"), ui.Devices.ConfirmName(), l.start)}
	// Only one empty place is offered, so that each seat keeps its colour on the board.
	for place := range min(len(seats)+1, world.MaxSnakes) {
		rows = append(rows, l.seatRow(seats, place))
	}
	return menu.Page{
		Title:  ui.T(l.mode.Kind().Title),
		Rows:   append(rows, l.arenaRow(), l.modeRow(), menu.Note(l.goal()), ui.BackRow()),
		Footer: ui.T("To join, press a direction on your own keys or pad."),
	}
}

func (l *Lobby) goal() string {
	if l.mode.Kind().Timed {
		return l.ui.F("Be the longest after %d seconds. A crash only costs you length.", match.FeastSeconds)
	}
	return l.ui.F("Outlast the others or eat %d apples to take a round. %d rounds win.",
		world.VersusQuota, match.RoundsToWin)
}

func (l *Lobby) seatRow(seats []match.Seat, place int) menu.Row {
	ui := l.ui
	seat := match.LineUpOf(seats...)[place]
	row := menu.Choice(ui.ColourName(place), ui.Devices.SeatName(seat), func(by int) {
		l.setSeats(withNextChoice(seats, place, by, ui.Devices))
	})
	row.Ink = ui.Looks.Theme().Rivals[place]
	return row.With(ui.Looks.OfMode(l.mode).Portrait(pose(seat, l.headings[seat]), place))
}

// pose is a seat's snake, facing the direction that its player pressed last.
func pose(seat match.Seat, heading world.Dir) look.Snapshot {
	sketch := []string{"....", ">>E.", "...."}
	switch {
	case seat == "":
		sketch = []string{"....", "....", "...."}
	case heading == world.North:
		sketch = []string{"..N.", ">>^.", "...."}
	case heading == world.South:
		sketch = []string{"....", ">>v.", "..S."}
	case heading == world.West:
		sketch = []string{"....", ".W<<", "...."}
	case heading == world.East:
		sketch = []string{"....", ".>>E", "...."}
	}
	return look.Sketch(sketch)
}

func (l *Lobby) modeRow() menu.Row {
	titles := map[match.Mode]string{match.Versus: l.ui.T("Rounds"), match.Feast: l.ui.T("Feast")}
	row := menu.Choice(l.ui.T("Game"), titles[l.mode], func(by int) {
		l.mode = menu.Next([]match.Mode{match.Versus, match.Feast}, l.mode, by)
		l.updatePreview()
	})
	return row.With(l.ui.Looks.Sketch(l.mode, l.mode.Kind().Sketch))
}

func (l *Lobby) arenaRow() menu.Row {
	layout := l.settings.Arena.Layout()
	row := menu.Choice(l.ui.T("Arena"), l.ui.T(layout.Title), func(by int) {
		arena := menu.Next(match.Arenas(), l.settings.Arena, by)
		l.settings.Change(func(s *settings.Settings) { s.Arena = arena })
		l.updatePreview()
	})
	board := layout.Round(devices.LeastSeats, 0).Board
	return row.With(widget.Minimap(&board))
}
