package host

import (
	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Draw adds the board to the canvas, and what the phase calls for: hints, the pause or the result.
func (s *Screen) Draw(c *scene.Canvas, covered bool) {
	s.game.Draw(c)
	if covered {
		return
	}
	status := s.game.Status()
	phase := s.phase(status)
	s.game.DrawOverlay(c, phase)
	switch {
	case phase == screen.Ready:
		widget.Invitation(c, s.prompt().text, s.readyHints()...)
	case phase == screen.Paused && !status.IsHeld:
		s.drawPause(c)
	case phase == screen.Ended:
		s.result.draw(c)
	}
}

func (s *Screen) drawPause(c *scene.Canvas) {
	ui := s.ui
	d := ui.Devices
	if s.pulledPad != 0 {
		widget.Banner(c, ui.F("%s is unplugged", d.SeatName(match.PadSeat(s.pulledPad))), c.Theme().Text)
	}
	if d.Pointing {
		widget.Status(c, ui.T("Paused – a tap resumes"))
		return
	}
	withKeys := ui.F("Paused – %s or an arrow resumes", d.KeyName(control.Pause))
	withPad := ui.F("Paused – %s or a direction resumes", d.Name(control.Confirm))
	widget.Status(c, d.Wording(withKeys, withPad))
}

// notePulledPad remembers an unplugged pad. A game for several people looks after its own seats.
func (s *Screen) notePulledPad(in control.Input) {
	switch {
	case in.Kind == control.PadLost && in.Pad == s.ui.Devices.Pad && !s.game.Status().IsShared:
		s.pulledPad = in.Pad
	case in.Kind == control.PadFound && in.Pad == s.pulledPad:
		s.pulledPad = 0
	}
}
