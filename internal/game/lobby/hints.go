package lobby

import (
	"slices"
	"strings"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func (l *Lobby) goal() string {
	switch l.mode {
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
	ui := l.ui
	if absences := l.absences(); absences != nil {
		return strings.Join(absences, " ")
	}
	switch {
	case l.canJoin(l.host) && l.hasEmptyPlace():
		name := ui.Devices.SeatName(l.host)
		return ui.F("%s: choose an empty seat to play too. Other pads join with any button.", name)
	case ui.Devices.IsAvailable(match.WASD):
		return ui.T("To join, press any button on a pad, or a direction on your own keys.")
	}
	return ui.T("To join, press any button on a pad.")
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

// startButton is the host's key or button for Start. The device that was used last may be a guest's.
func (l *Lobby) startButton() string {
	d := l.ui.Devices
	switch {
	case l.hostPad != 0:
		return d.ButtonName(l.hostPad, control.Confirm)
	case l.host != match.Touch && d.IsAvailable(match.Arrows):
		return l.ui.KeyWord("Enter")
	}
	return ""
}

// footer tells who works the menu and how a pad leaves, once guests have come.
// Until then it is empty, so the usual hints of a menu are shown.
func (l *Lobby) footer() string {
	d := l.ui.Devices
	if !l.hasCompany() || l.host == nobody {
		return ""
	}
	// Translators: the device that works the menu, as in "Menu: Pad 1".
	hints := []string{l.ui.F("Menu: %s", d.SeatName(l.host))}
	for pad := 1; pad <= world.MaxSnakes; pad++ {
		if slices.Contains(l.players().Seats(), match.PadSeat(pad)) {
			hints = append(hints, d.HintFor(d.ButtonName(pad, control.Back), l.ui.C("hint", "leave")))
			break
		}
	}
	return devices.Footer(hints...)
}
