package host

import (
	"snake/internal/game/screen"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Attract is what a kiosk shows between visits: one game after another, behind an invitation.
// It makes no sound and saves nothing.
type Attract struct {
	ui        *screen.UI
	begin     func() Recording
	recording Recording
}

// Attract makes that screen.
func (h *Host) Attract(begin func() Recording) *Attract {
	return &Attract{ui: h.UI, begin: begin, recording: begin()}
}

// State describes a game that never stops.
func (a *Attract) State() screen.State {
	progress := a.recording.Progress()
	game := screen.Game{Match: progress.Match, Phase: screen.Running, Pace: progress.Speed, Watched: true}
	return screen.State{FullWindow: true, HasBackButton: true, Game: game}
}

// Title is the invitation.
func (a *Attract) Title() string {
	if a.ui.Devices.TouchOnly() {
		return a.ui.T("Touch to play")
	}
	return a.ui.T("Press any button to play")
}

// Handle steps the game.
func (a *Attract) Handle(e screen.Event) bool {
	progress := a.recording.Progress()
	switch {
	case e.Kind == screen.Update:
		a.recording.Update(progress.Speed)
	case e.Kind == screen.Tick && progress.Over:
		a.recording = a.begin()
	case e.Kind == screen.Tick:
		a.recording.Step(false)
	}
	return false
}

// Draw adds the board and the invitation to the canvas.
func (a *Attract) Draw(c *scene.Canvas, _ bool) {
	a.recording.Draw(c)
	widget.Banner(c, a.Title(), c.Theme().Accent)
}
