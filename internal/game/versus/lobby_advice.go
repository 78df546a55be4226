package versus

import (
	"strings"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/view/kit"
	"snake/internal/world"
)

// withAdvice gives one of the lobby's pages its help and its hints. A guest is told who works the page.
func (l *Lobby) withAdvice(page kit.Page) kit.Page {
	ui := l.ui
	d := ui.Devices
	page.Help = l.help(l.advice())
	page.OwnHints = l.guestIsInHand() && l.hostIsHere()
	switch {
	case page.OwnHints:
		// Translators: the device that works the menu, as in "Menu: Pad 1".
		page.Hints = []string{ui.F("Menu: %s", l.hostName())}
		if d.Pad != 0 && d.Players().Place(d.Seat) >= 0 {
			page.Hints = append(page.Hints, d.Hint(control.Back, ui.C("hint", "leave")))
		}
	case d.Pad != 0:
		page.Hints = []string{d.Hint(control.Menu, ui.C("hint", "play"))}
	}
	return page
}

func (l *Lobby) hostName() string {
	d := l.ui.Devices
	switch {
	case l.hostPad != 0:
		return l.ui.F("Pad %d", d.PresentNumber(l.hostPad))
	case d.HasKeyboard():
		return d.SeatName(match.Arrows)
	}
	return d.SeatName(match.Touch)
}

// help is a line of help, unless somebody must be told that there is no seat for them.
func (l *Lobby) help(usual string) string {
	if l.turnedAway {
		return l.ui.T("All four seats are taken. Somebody must leave before you can join.")
	}
	return usual
}

func (l *Lobby) goal(mode match.Mode) string {
	switch mode {
	case match.Feast:
		return l.ui.F("Be the longest after %d seconds. A crash only costs you length.", match.FeastSeconds)
	case match.Together:
		return l.ui.F("Share one score for %d seconds. You pass through each other.", match.TogetherSeconds)
	}
	return l.ui.F("Outlast the others or eat %d apples to take a round. %d rounds win.",
		world.VersusQuota, match.RoundsToWin)
}

// advice tells why somebody who was asked for has no seat, or else how to get one.
func (l *Lobby) advice() string {
	if absences := l.absences(); absences != nil {
		return strings.Join(absences, " ")
	}
	if l.isFull() {
		return l.goal(l.mode)
	}
	ui := l.ui
	switch keys := ui.Devices.JoiningKeys(); len(keys) {
	case 0:
		return ui.T("To join, press a button on a pad.")
	case 1:
		// Translators: a key.
		return ui.F("To join, press a button on a pad, or %s.", keys[0])
	default:
		last := len(keys) - 1
		// Translators: keys, as in "W, I" and "Keypad 8".
		return ui.F("To join, press a button on a pad, or %s or %s.", strings.Join(keys[:last], ", "), keys[last])
	}
}

// absences explains the seats that cannot be taken. It says nothing of a remembered pad that is absent.
func (l *Lobby) absences() (sentences []string) {
	d := l.ui.Devices
	for _, seat := range l.settings.LineUp.Seats() {
		switch {
		case d.Usable(seat):
		case devices.IsKeyboardSeat(seat):
			sentences = append(sentences, l.ui.F("%s cannot play: one of its keys has another use.", d.SeatName(seat)))
		case l.settings.SeatsFromFlag && seat == match.Touch:
			sentences = append(sentences, l.ui.T("Touch the screen to take its seat."))
		case l.settings.SeatsFromFlag:
			sentences = append(sentences, l.ui.F("%s is not plugged in.", d.SeatName(seat)))
		}
	}
	return sentences
}
