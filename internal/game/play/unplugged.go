package play

import (
	"slices"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// notePulledPad remembers an unplugged pad in a game for one player. Such a game has no seats that name the pad.
func (s *Screen) notePulledPad(in control.Input) {
	switch {
	case in.Kind == control.PadLost && in.Pad == s.ui.Devices.Pad && !s.board.hasRivals():
		s.pulledPad = in.Pad
	case in.Kind == control.PadFound && in.Pad == s.pulledPad:
		s.pulledPad = 0
	}
}

// unsteered lists the snakes whose player's device is gone.
func (s *Screen) unsteered() (snakes []int) {
	for snake, seat := range s.board.Seats {
		if !s.ui.Devices.Usable(seat) {
			snakes = append(snakes, snake)
		}
	}
	return snakes
}

// waitsForPlayer reports whether the game must not go on. A lone person need not wait, because any device will do.
func (s *Screen) waitsForPlayer() bool {
	return s.unsteered() != nil && len(devices.People(s.board.Seats)) > 1
}

// takeOverUnsteered gives the first snake that has no player to the device that was used last, if that is free.
func (s *Screen) takeOverUnsteered() {
	seat := s.ui.Devices.Seat
	isFree := s.ui.Devices.Usable(seat) && !slices.Contains(s.board.Seats, seat)
	if s.phase != screen.Paused || !s.waitsForPlayer() || !isFree {
		return
	}
	seats := slices.Clone(s.board.Seats) // a replay that is being saved shares the old ones
	seats[s.unsteered()[0]] = seat
	s.board.Seats = seats
}

// drawPause names any pad that has been pulled, and tells how to go on.
func (s *Screen) drawPause(c *scene.Canvas) {
	unsteered := s.unsteered()
	if s.waitsForPlayer() {
		s.waitingPanel(unsteered).Draw(c)
		widget.Hint(c, s.ui.Devices.Hint(control.Menu, s.ui.C("hint", "menu")))
		return
	}
	switch {
	case unsteered != nil:
		widget.Banner(c, s.absence(s.board.Seats[unsteered[0]]), c.Theme().Rivals[unsteered[0]])
	case s.pulledPad != 0:
		widget.Banner(c, s.absence(match.PadSeat(s.pulledPad)), c.Theme().Text)
	}
	s.board.drawPause(c)
}

func (s *Screen) waitingPanel(unsteered []int) widget.Panel {
	ui := s.ui
	first := unsteered[0]
	panel := widget.Panel{Title: s.absence(s.board.Seats[first]), TitleInk: s.board.theme().Rivals[first]}
	for _, other := range unsteered[1:] {
		panel.Rows = append(panel.Rows, menu.GoodNews(s.absence(s.board.Seats[other])).Row)
	}
	advice := ui.F("The game waits for it. Anyone who has no snake can press a direction to take over %s.",
		ui.ColourName(first))
	panel.Rows = append(panel.Rows, menu.Note(advice).Row)
	return panel
}

// absence names a device that is gone. A saved game may also have keys that have since been given another use.
func (s *Screen) absence(seat match.Seat) string {
	name := s.ui.Devices.SeatName(seat)
	if devices.IsKeyboardSeat(seat) || seat == match.Touch {
		return s.ui.F("Waiting for %s", name)
	}
	return s.ui.F("%s is unplugged", name)
}
