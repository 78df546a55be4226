package play

import (
	"fmt"
	"slices"
	"strconv"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Draw adds the board to the canvas, and what the phase calls for: a hint, a countdown or the result.
func (s *Screen) Draw(c *scene.Canvas, covered bool) {
	s.board.draw(c)
	if covered {
		return
	}
	switch s.phase {
	case screen.Waiting:
		s.drawInvitation(c)
	case screen.Counting:
		s.drawCountdown(c)
	case screen.Paused:
		s.board.drawPause(c)
	case screen.Ended:
		s.result.draw(c)
	}
}

func (s *Screen) drawInvitation(c *scene.Canvas) {
	ui := s.ui
	if s.isTest() && !ui.Devices.TouchOnly() {
		back := ui.Devices.Wording(ui.T("Esc: back to the editor"), ui.T("Start: back to the editor"))
		widget.Hint(c, s.moveHint(), back)
		return
	}
	widget.Invitation(c, s.offer().text, slices.Concat(s.twistsHint(), s.controlsHint(), s.sizeHint())...)
}

func (s *Screen) drawCountdown(c *scene.Canvas) {
	widget.Hint(c, s.seatsHint()...)
	if s.board.BetweenRounds() {
		s.board.drawRoundResult(c)
	} else {
		s.board.look.DrawCountdown(c, strconv.Itoa(s.countdown), s.countdownTick)
	}
}

// moveHint tells how to steer with the device in the player's hands.
func (s *Screen) moveHint() string {
	ui := s.ui
	d := ui.Devices
	twoButtons := s.games.Settings.TwoButtons
	switch {
	case twoButtons && d.Pointing:
		return ui.T("Left and right buttons, or sides: turn")
	case twoButtons:
		return ui.T("Left and right: turn")
	case d.Pointing:
		return ui.T("Swipe or drag: move")
	case d.Pad != 0:
		return ui.T("D-pad or stick: move")
	case d.Keyboard().Whole(control.SecondKeys):
		return ui.F("%s or %s: move", d.ClusterName(control.FirstKeys), d.ClusterName(control.SecondKeys))
	}
	return ui.F("%s: move", d.ClusterName(control.FirstKeys))
}

func (s *Screen) controlsHint() []string {
	ui := s.ui
	d := ui.Devices
	menuHint := d.Wording(ui.T("Esc: menu"), ui.T("Start: menu"))
	if s.opening {
		menuHint = d.Wording(ui.T("Esc: more games"), ui.T("Start: more games"))
	}
	switch {
	case d.Pointing:
		return []string{s.moveHint()}
	case d.Pad != 0:
		return []string{s.moveHint(), ui.T("Y: pause"), menuHint}
	}
	phrases := []string{s.moveHint(), ui.F("%s: pause", d.KeyName(control.Pause)), menuHint}
	// The strip below a framed board has no room for more.
	if !s.board.stretched || s.board.look.Traits().AlwaysFramed {
		return phrases
	}
	mute := ui.F("%s: mute", d.KeyName(control.Mute))
	if s.games.Settings.Muted {
		mute = ui.F("%s: unmute", d.KeyName(control.Mute))
	}
	return append(phrases, ui.T("F11: full screen"), mute, ui.T("Ctrl+Q: quit"))
}

// sizeHint is for a large screen that the system does not scale.
func (s *Screen) sizeHint() []string {
	const largeScreen = 1800 // points, on the shorter side
	size := s.games.ScreenSize
	if !s.opening || s.games.Settings.Size != 100 || min(size.X, size.Y) < largeScreen {
		return nil
	}
	return []string{s.ui.T("Too small? See Size, in Settings and then Display.")}
}

// twistsHint names the twists, because the player of a challenge has not chosen them.
func (s *Screen) twistsHint() []string {
	if s.board.Variant.Twists == 0 {
		return nil
	}
	return []string{s.ui.TwistsSummary(s.board.Variant.Twists)}
}

// seatsHint tells who steers which snake.
func (s *Screen) seatsHint() (phrases []string) {
	for i, seat := range s.board.Seats {
		phrases = append(phrases, fmt.Sprintf("%s: %s", s.ui.ColourName(i), s.ui.Devices.SeatName(seat)))
	}
	return phrases
}
