// Package lobby is the screen where players gather before Versus, Feast or Together.
package lobby

import (
	"slices"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/world"
)

// Lobby is a menu that several people hold at once. The hosts work the menu: they are the arrow keys,
// the pointer and the pad that opened it. Everyone else is a guest, who can only join, leave and turn a snake.
type Lobby struct {
	*screen.Menu // the page that is showing

	mainMenu *screen.Menu
	ui       *screen.UI
	settings *profile.Settings
	mode     match.Mode

	host       match.Seat               // the device that opened the lobby, or nobody until one has been used
	hostPad    int                      // the number of that device, if it is a pad
	hostJoined bool                     // the arrows or the finger have asked for a seat
	hasGuests  bool                     // a guest has pressed something
	headings   map[match.Seat]world.Dir // the direction that each person pressed last
}

// New makes a lobby for a mode.
func New(ui *screen.UI, settings *profile.Settings, mode match.Mode) *Lobby {
	l := &Lobby{ui: ui, settings: settings, mode: mode, headings: map[match.Seat]world.Dir{}}
	l.mainMenu = screen.NewMenu(ui, l.mainPage)
	l.Menu = l.mainMenu
	if ui.Devices.Used() {
		l.findHost()
		l.seatHostPad()
		// After Change players, those who are seated have just played, and are still here.
		game := ui.Nav.Game()
		l.hostJoined = game.HasRivals()
		l.hasGuests = l.hostJoined
	}
	return l
}

// State is a menu's, except that every cluster of keys counts.
func (l *Lobby) State() screen.State {
	state := l.Menu.State()
	state.SeatsPlayers = true
	return state
}

// Handle gives the hosts' input to the menu, and seats the guests.
func (l *Lobby) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return l.pressSpareButton(e.Input)
	case screen.Act:
		l.act(e)
	case screen.PadsChanged:
		l.padsChanged()
	case screen.Click:
		l.findHost()
		l.Menu.Handle(e)
	default:
		l.Menu.Handle(e)
	}
	return false
}

// pressSpareButton lets a pad join by a button that has no other use here.
func (l *Lobby) pressSpareButton(in control.Input) (used bool) {
	isSpare := in.Action == control.None || in.Action == control.PauseOnly
	if in.Kind != control.PadPressed || !isSpare {
		return false
	}
	l.ui.Devices.UsePad(in.Pad)
	l.act(screen.Event{Kind: screen.Act, Action: control.None})
	return true
}

// alwaysHosts reports whether a seat works the menu whoever opened it. The mouse shares the seat of the arrows.
func alwaysHosts(seat match.Seat) bool { return seat == match.Arrows || seat == match.Touch }

// findHost gives a menu that has no host to the device that was used last. It reports whether it has done so.
func (l *Lobby) findHost() (found bool) {
	d := l.ui.Devices
	if l.host != nobody {
		return false
	}
	l.host = d.Seat
	l.hostPad = d.Pad
	if devices.IsKeyboardSeat(l.host) {
		l.host = match.Arrows
	}
	return true
}

// padsChanged lets the next device take the menu, if the pad that had it is gone.
func (l *Lobby) padsChanged() {
	if l.hostPad != 0 && !l.ui.Devices.Usable(l.host) {
		l.host = nobody
		l.hostPad = 0
	}
	l.updatePreview()
}

func (l *Lobby) act(e screen.Event) {
	d := l.ui.Devices
	seat := d.Seat
	if e.Action.Steers() {
		l.headings[seat] = e.Action.Dir()
	}
	isNewHost := l.findHost()
	switch {
	case isNewHost && d.Pad != 0:
		// The first press may be a child's, so it only joins.
		if e.Action != control.Back {
			l.join(seat)
		}
	case seat == l.host || alwaysHosts(seat):
		l.hostActs(seat, e)
	default:
		l.guestActs(seat, e.Action)
	}
}

func (l *Lobby) guestActs(seat match.Seat, action control.Action) {
	switch {
	case action == control.Back:
		l.leave(seat)
	case action.Steers() || l.ui.Devices.Pad != 0:
		l.join(seat)
	}
	l.hasGuests = true
}

func (l *Lobby) hostActs(seat match.Seat, e screen.Event) {
	sideways := e.Action == control.Left || e.Action == control.Right
	switch {
	case e.Action == control.Back && l.Menu != l.mainMenu:
		l.showMainPage()
	case e.Action == control.Back && l.ui.Devices.Pad != 0 && l.hasCompany():
		l.leave(seat) // the Back row closes the page, because one button must not close it for everyone
	case e.Action == control.Menu:
		l.start()
	case sideways && l.isOnStart():
		l.join(seat)
	default:
		l.Menu.Handle(e)
	}
}

// hasCompany reports whether somebody besides the host is seated. Seats that are only remembered do not count.
func (l *Lobby) hasCompany() bool {
	isGuest := func(seat match.Seat) bool { return seat != l.host && !seat.IsBot() }
	return l.hasGuests && slices.ContainsFunc(l.players().Seats(), isGuest)
}

// isOnStart reports whether the cursor is on the one row where left and right have no other use, and so join the game.
func (l *Lobby) isOnStart() bool { return l.Menu == l.mainMenu && l.Panel().Selected.Row == 0 }

func (l *Lobby) showMainPage() { l.Menu = l.mainMenu }

// updatePreview keeps a match that waits behind the lobby in step with the choices.
func (l *Lobby) updatePreview() {
}

func (l *Lobby) start() { l.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: l.mode}}) }
