// Package lobby is the screen where rivals gather before a match.
package lobby

import (
	"slices"

	"snake/internal/game/devices"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/world"
)

// Lobby seats whoever presses a direction, and turns their snake. Only the
// host's directions, and the arrow keys, also move the cursor.
type Lobby struct {
	*screen.Menu
	ui       *screen.UI
	settings *profile.Settings
	mode     match.Mode
	host     match.Seat
	headings map[match.Seat]world.Dir // of the people who have pressed a direction
}

// New makes a lobby for a mode, with the device that was used last as its host.
func New(ui *screen.UI, settings *profile.Settings, mode match.Mode) *Lobby {
	l := &Lobby{ui: ui, settings: settings, mode: mode, headings: map[match.Seat]world.Dir{}}
	l.Menu = screen.NewMenu(ui, l.page)
	l.chooseHost()
	return l
}

// State is a menu's, except that every cluster of keys counts.
func (l *Lobby) State() screen.State {
	state := l.Menu.State()
	state.SeatsPlayers = true
	return state
}

// Handle seats people, and leaves all else to the menu.
func (l *Lobby) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Act:
		l.act(e)
	case screen.PadsChanged:
		l.updatePreview()
	default:
		l.Menu.Handle(e)
	}
	return false
}

// chooseHost gives the cursor to the device that was used last. A pad also takes over
// from a lone person, who is the same player come back with another device.
func (l *Lobby) chooseHost() {
	d := l.ui.Devices
	l.host = d.Seat
	seats := d.LineUp()
	if d.Pad != 0 && d.Usable(l.host) && len(devices.People(seats)) == 1 {
		seats[slices.IndexFunc(seats, devices.IsPerson)] = l.host
		l.setSeats(seats)
	}
}

func (l *Lobby) act(e screen.Event) {
	if l.host == "" && !l.ui.Devices.Typed {
		l.chooseHost()
	}
	seat := l.ui.Devices.Seat
	if e.Action.Steers() && l.turnOrJoin(seat, e.Action.Dir()) {
		return
	}
	if !e.Action.Steers() || l.movesCursor(seat) {
		l.Menu.Handle(e)
	}
}

func (l *Lobby) movesCursor(seat match.Seat) bool { return seat == l.host || seat == match.Arrows }

// turnOrJoin turns a person's snake, and reports whether the person has just joined.
func (l *Lobby) turnOrJoin(seat match.Seat, dir world.Dir) (joined bool) {
	_, known := l.headings[seat]
	l.headings[seat] = dir
	seats := l.ui.Devices.LineUp()
	// A host who has left the line-up must still be able to reach Start.
	hasLeft := known && l.movesCursor(seat)
	if slices.Contains(seats, seat) || hasLeft || !l.ui.Devices.Usable(seat) {
		return false
	}
	l.setSeats(withNewcomer(seats, seat))
	l.ui.PlaySound(effect.Pip)
	return true
}

func (l *Lobby) setSeats(seats []match.Seat) {
	l.settings.Change(func(s *settings.Settings) { s.LineUp = match.LineUpOf(seats...) })
	l.updatePreview()
}

// updatePreview keeps a match that waits behind the lobby in step with the choices.
func (l *Lobby) updatePreview() {
	game := l.ui.Nav.Game()
	if game.Phase == screen.Waiting && game.HasRivals() {
		l.ui.Nav.Go(route.Preview{Setup: match.Setup{Mode: l.mode}})
	}
}

func (l *Lobby) start() { l.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: l.mode}, Start: true}) }
