package versus

import (
	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/world"
)

// Lobby is the page on which players gather. The arrows, the pointer and the pad that opened it work the page.
// Everyone else is a guest, who can only join, leave and turn a snake's picture.
type Lobby struct {
	*screen.Page // the seats or the options. A screen over the lobby would be open to the guests.

	ui        *screen.UI
	settings  *profile.Settings
	seatsPage *screen.Page
	mode      match.Mode

	hasHost    bool
	hostPad    int                      // as it was found, or 0 if the host is not a pad
	turnedAway bool                     // the last press came from somebody for whom there is no seat
	headings   map[match.Seat]world.Dir // the direction that each guest pressed last
}

// Lobby makes the lobby, with one of the three games chosen.
func (v *Versus) Lobby(mode match.Mode) *Lobby {
	l := &Lobby{ui: v.UI, settings: v.Settings, mode: mode, headings: map[match.Seat]world.Dir{}}
	l.seatsPage = v.UI.NewPage(l.seats)
	l.Page = l.seatsPage
	if v.UI.Devices.Used() {
		l.findHost()
		l.seatHostPad()
	}
	return l
}

// State is a page's, except that every cluster of keys counts.
func (l *Lobby) State() screen.State {
	state := l.Page.State()
	state.SeatsPlayers = true
	return state
}

// Handle gives the host's input to the page, and seats the guests.
func (l *Lobby) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		return l.pressSpareButton(e.Input)
	case screen.Act:
		l.act(e)
	case screen.Click:
		l.turnedAway = false
		l.findHost()
		l.Page.Handle(e)
	default:
		l.Page.Handle(e)
	}
	return false
}

// pressSpareButton lets a pad join by a button that never reaches a page.
func (l *Lobby) pressSpareButton(in control.Input) (used bool) {
	isSpare := in.Action == control.None || in.Action == control.PauseOnly
	if in.Kind != control.PadPressed || !isSpare {
		return false
	}
	l.ui.Devices.UsePad(in.Pad)
	l.act(screen.Event{Kind: screen.Act, Action: control.None})
	return true
}

func (l *Lobby) act(e screen.Event) {
	l.turnedAway = false
	isNewHost := l.findHost()
	switch {
	case l.guestIsInHand(), isNewHost && l.hostPad != 0: // A pad's first press may be a child's.
		l.guestActs(e.Action)
	case e.Action == control.Menu:
		l.play()
	default:
		l.Page.Handle(e)
	}
}

// findHost gives a lobby that has no host, or has lost its host's pad, to the device that was used last.
// It reports whether it has done so.
func (l *Lobby) findHost() (found bool) {
	if l.hostIsHere() {
		return false
	}
	l.hasHost = true
	l.hostPad = l.ui.Devices.PadInHand()
	return true
}

func (l *Lobby) hostIsHere() bool {
	return l.hasHost && (l.hostPad == 0 || l.ui.Devices.PresentNumber(l.hostPad) != 0)
}

// guestIsInHand reports whether the device that was used last is a guest's. The mouse has the seat of the arrows.
func (l *Lobby) guestIsInHand() bool {
	d := l.ui.Devices
	if d.Pad != 0 {
		return d.PadInHand() != l.hostPad
	}
	return d.Seat == match.WASD || d.Seat == match.IJKL || d.Seat == match.Keypad
}

func (l *Lobby) guestActs(action control.Action) {
	d := l.ui.Devices
	switch {
	case action == control.Back && d.PadInHand() != l.hostPad:
		l.leave(d.Seat)
	case action.Steers():
		l.headings[d.Seat] = action.Dir()
		l.join(d.Seat)
	case d.Pad != 0:
		l.join(d.Seat)
	}
}

func (l *Lobby) play() { l.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: l.mode}}) }
