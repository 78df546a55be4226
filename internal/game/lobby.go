package game

import (
	"slices"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/settings"
	"snake/internal/view/look"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// lobby is the page where rivals gather. A direction seats whoever pressed it
// and turns their snake. Only the host's, and the arrows, also move the cursor.
type lobby struct {
	*menuScreen
	mode     match.Mode
	host     match.Seat
	headings map[match.Seat]world.Dir // of those who have pressed a direction
}

func newLobby(s *shared, d director, mode match.Mode) *lobby {
	l := &lobby{mode: mode, headings: map[match.Seat]world.Dir{}}
	l.menuScreen = newMenuScreen(s, d, l.page)
	l.takeHost()
	return l
}

// takeHost gives the cursor to the device last used. A pad also takes over from
// a lone person, who is the same player come back with another device.
func (l *lobby) takeHost() {
	l.host = l.devices.seat
	seats := l.seats()
	if l.devices.pad != 0 && l.devices.usable(l.host) && len(people(seats)) == 1 {
		seats[slices.IndexFunc(seats, isPerson)] = l.host
		l.setSeats(seats)
	}
}

func (l *lobby) act(action control.Action) {
	if l.host == "" && !l.devices.typed {
		l.takeHost()
	}
	seat := l.devices.seat
	if action.Steers() && l.answer(seat, action.Dir()) {
		return
	}
	if !action.Steers() || l.movesCursor(seat) {
		l.menuScreen.act(action)
	}
}

func (l *lobby) movesCursor(seat match.Seat) bool { return seat == l.host || seat == match.Arrows }

// answer turns a person's snake, and reports whether they have just joined.
func (l *lobby) answer(seat match.Seat, d world.Dir) (isNew bool) {
	_, known := l.headings[seat]
	l.headings[seat] = d
	seats := l.seats()
	// One who has left must still be able to reach Start.
	hasLeft := known && l.movesCursor(seat)
	if slices.Contains(seats, seat) || hasLeft || !l.devices.usable(seat) {
		return false
	}
	l.setSeats(joined(seats, seat))
	l.play(effect.Pip)
	return true
}

func (l *lobby) setSeats(seats []match.Seat) {
	l.settings.Change(func(s *settings.Settings) { s.LineUp = match.LineUpOf(seats...) })
	l.preview()
}

// preview keeps a match that waits behind the page in step with it.
func (l *lobby) preview() {
	if p, ok := l.director.stage().(*playing); ok && p.phase == waiting && p.game.hasRivals() {
		l.director.deal(match.Setup{Mode: l.mode})
	}
}

func (l *lobby) start() {
	l.director.deal(match.Setup{Mode: l.mode}).start()
	l.director.closeMenus()
}

func (l *lobby) page() menu.Page {
	seats := l.seats()
	rows := []menu.Row{menu.Item(l.T("Start"), l.devices.confirmName(), l.start)}
	// A fourth needs a third, so that each keeps its colour on the board.
	for place := range min(len(seats)+1, world.MaxSnakes) {
		rows = append(rows, l.seatRow(seats, place))
	}
	rows = append(rows, l.arenaRow(), l.modeRow(), menu.Note(l.aim()), l.backItem(l.director))
	return menu.Page{Title: l.T(l.mode.Kind().Title), Rows: rows, Footer: l.T("To join, press a direction on your own keys or pad.")}
}

func (l *lobby) aim() string {
	if l.mode.Kind().Timed {
		return l.F("Be the longest after %d seconds. A crash only costs you length.", match.FeastSeconds)
	}
	return l.F("Outlast the others or eat %d apples to take a round. %d rounds win.", world.VersusQuota, match.RoundsToWin)
}

func (l *lobby) seatRow(seats []match.Seat, place int) menu.Row {
	seat := match.LineUpOf(seats...)[place]
	row := menu.Choice(l.colourName(place), l.devices.seatName(seat), func(by int) {
		l.setSeats(changed(seats, place, by, l.devices))
	})
	row.Ink = l.theme().Rivals[place]
	return row.With(l.portrait(place, pose(seat, l.headings[seat])))
}

func (l *lobby) portrait(place int, t look.Snapshot) scene.Picture {
	return l.newLook(l.lookFor(match.Setup{Mode: l.mode})).Portrait(t, place)
}

// pose is a seat's snake, facing the way that it was last told to.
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

func (l *lobby) modeRow() menu.Row {
	titles := map[match.Mode]string{match.Versus: l.T("Rounds"), match.Feast: l.T("Feast")}
	return menu.Choice(l.T("Game"), titles[l.mode], func(by int) {
		l.mode = menu.Next([]match.Mode{match.Versus, match.Feast}, l.mode, by)
		l.preview()
	}).With(l.picture(l.mode, l.mode.Kind().Sketch))
}

func (l *lobby) arenaRow() menu.Row {
	layout := l.settings.Arena.Layout()
	board := layout.Round(leastSeats, 0).Board
	plan := widget.Minimap(&board)
	return menu.Choice(l.T("Arena"), l.T(layout.Title), func(by int) {
		arena := menu.Next(match.Arenas(), l.settings.Arena, by)
		l.settings.Change(func(s *settings.Settings) { s.Arena = arena })
		l.preview()
	}).With(plan)
}
