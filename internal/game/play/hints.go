package play

import (
	"fmt"
	"slices"
	"strconv"

	"snake/internal/control"
	"snake/internal/game/devices"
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
		s.drawPause(c)
	case screen.Ended:
		s.result.draw(c)
	}
}

func (s *Screen) drawInvitation(c *scene.Canvas) {
	ui := s.ui
	if s.isTest() && !ui.Devices.TouchOnly() {
		back := ui.Devices.Hint(control.Menu, ui.C("hint", "back to the editor"))
		widget.Hint(c, s.moveHint(), back)
		return
	}
	s.board.drawNameTags(c)
	twists := s.twistsHint()
	if s.briefing && s.board.drawBriefing(c) {
		twists = nil
	}
	widget.Invitation(c, s.offer().text, slices.Concat(twists, s.controlsHint(), s.sizeHint())...)
}

func (s *Screen) drawCountdown(c *scene.Canvas) {
	widget.Hint(c, s.seatsHint()...)
	if s.board.BetweenRounds() {
		s.board.drawRoundResult(c)
	} else {
		s.board.drawNameTags(c)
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
	}
	return d.HintFor(d.SteeringName(), ui.C("hint", "move"))
}

func (s *Screen) controlsHint() []string {
	ui := s.ui
	d := ui.Devices
	if d.Pointing {
		return []string{s.moveHint()}
	}
	phrases := []string{s.moveHint(), d.Hint(control.Pause, ui.C("hint", "pause"))}
	switch {
	case !s.opening:
		phrases = append(phrases, d.Hint(control.Menu, ui.C("hint", "menu")))
	case s.offer().route != nil: // Otherwise the line above already leads to Home.
		phrases = append(phrases, d.Hint(control.Menu, ui.T("Home")))
	}
	// The strip below a framed board has no room for more.
	if !s.board.stretched || s.board.look.Traits().AlwaysFramed {
		return phrases
	}
	mute := ui.C("hint", "mute")
	if s.games.Settings.Muted {
		mute = ui.C("hint", "unmute")
	}
	return append(phrases, devices.Phrases(
		d.Hint(control.Fullscreen, ui.C("hint", "full screen")),
		d.Hint(control.Mute, mute),
		d.Hint(control.Quit, ui.C("hint", "quit")),
	)...)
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

// twistsHint names the twists, which the strip shows only as icons.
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
