package host

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
)

// Screen is where a game of any kind is played.
type Screen struct {
	host *Host
	ui   *screen.UI

	game      Game
	changes   int // as the recorder was last told
	paused    bool
	pulledPad int         // the pad that was in the player's hands as it was unplugged, until play goes on
	result    *resultCard // nil until the game is over
}

// Play makes the screen of a game. A game that has already begun is paused where it stands.
func (h *Host) Play(game Game) *Screen {
	s := &Screen{host: h, ui: h.UI}
	s.load(game)
	return s
}

func (s *Screen) load(game Game) {
	status := game.Status()
	*s = Screen{host: s.host, ui: s.ui, game: game, changes: status.Changes}
	s.paused = status.Begun && !status.HasNoClock && status.Changes > 0
}

// IsUnrecorded reports whether the game is only tried. Such a game lies over the screen that it is tried from.
func (s *Screen) IsUnrecorded() bool { return s.game.Recorder() == nil }

func (s *Screen) phase(status Status) screen.Phase {
	switch {
	case s.result != nil:
		return screen.Ended
	case s.paused:
		return screen.Paused
	case status.Begun:
		return screen.Running
	}
	return screen.Ready
}

// State describes the game.
func (s *Screen) State() screen.State {
	status := s.game.Status()
	game := screen.Game{
		Match: status.Match, Phase: s.phase(status), Timer: status.Timer, CanUndo: status.CanUndo,
		WillRestart: status.WillRestart, FixedSpeed: status.FixedSpeed,
	}
	switch game.Phase {
	case screen.Running:
		game.Pace = status.Pace
	case screen.Ended:
		game.Pace = s.result.pace()
	}
	ended := game.Phase == screen.Ended
	return screen.State{
		FullWindow: true, HasCursor: ended, Scrolls: ended, HasBackButton: ended || status.HasButtons, Game: game,
	}
}

// Title is the game's.
func (s *Screen) Title() string { return s.game.Title() }

// Handle does what is the same in every game, and leaves the rest to the game.
func (s *Screen) Handle(e screen.Event) (used bool) {
	switch {
	case e.Kind == screen.Update:
		s.update()
	case s.result != nil:
		s.handleEnded(e)
	case e.Kind == screen.Act:
		s.act(e)
	case e.Kind == screen.Click:
		s.click(e)
	case e.Kind == screen.Pause:
		s.pause()
	default:
		s.follow(e)
		return s.game.Handle(e)
	}
	return false
}

func (s *Screen) handleEnded(e screen.Event) {
	switch {
	case e.Kind == screen.Resized, e.Kind == screen.Leave:
		s.game.Handle(e)
	case s.result.isMashed(e):
	case e.Kind == screen.Act && e.Action == control.Restart:
		s.playAgain()
	default:
		s.result.handle(e)
	}
}

// follow takes note of an event that is also the game's.
func (s *Screen) follow(e screen.Event) {
	switch e.Kind {
	case screen.Raw:
		s.notePulledPad(e.Input)
	case screen.Leave:
		s.record(Recorder.Suspend)
	case screen.Uncovered:
		s.record(Recorder.Resume) // The player may have gone back from the question about quitting.
	}
}

func (s *Screen) act(e screen.Event) {
	status := s.game.Status()
	running := s.phase(status) == screen.Running
	resumes := e.Action == control.Pause || e.Action == control.Confirm
	switch {
	case e.Action == control.Menu:
		s.openMenu()
	case e.Action == control.Restart && status.IsShared && running:
		// The players share a keyboard, so one of them must not end a round for all.
	case e.Action == control.Restart:
		s.playAgain()
	case e.Action == control.Pause && running && !status.HasNoClock:
		s.pause()
	case resumes && s.paused:
		s.resume()
	case e.Action == control.Confirm && s.prompt().route != nil:
		s.ui.Nav.Go(s.prompt().route)
	default:
		s.game.Handle(e)
		if s.paused && e.Action.Steers() {
			s.resume()
		}
	}
}

// click lets a tap anywhere resume the game, and a tap at the bottom follow the prompt that is written there.
func (s *Screen) click(e screen.Event) {
	onPrompt := e.At.In(image.Rect(0, s.ui.View.Pixels.Y*4/5, s.ui.View.Pixels.X, s.ui.View.Pixels.Y))
	switch {
	case s.paused:
		s.resume()
	case onPrompt && s.prompt().route != nil:
		s.ui.Nav.Go(s.prompt().route)
	default:
		s.game.Handle(e)
	}
}

func (s *Screen) pause() {
	status := s.game.Status()
	if status.Begun && !status.HasNoClock && s.result == nil {
		s.paused = true
		s.game.Handle(screen.Event{Kind: screen.Pause})
		s.record(Recorder.Checkpoint)
	}
}

func (s *Screen) resume() {
	s.pulledPad = 0
	if s.paused && !s.game.Status().IsHeld {
		s.paused = false
		s.game.Handle(screen.Event{Kind: screen.Resume})
	}
}

// record tells the recorder something, unless the game is only tried, or has nothing to save.
func (s *Screen) record(tell func(Recorder)) {
	if !s.IsUnrecorded() && s.result == nil && s.game.Status().Begun {
		tell(s.game.Recorder())
	}
}

// update catches up with whatever an input or a tick has done to the game.
func (s *Screen) update() {
	status := s.game.Status()
	switch {
	case s.result != nil:
	case status.Over:
		s.finish()
	case status.IsOutdated:
		s.restart()
	case status.IsHeld && status.Begun && !s.paused:
		s.pause()
	case status.Changes != s.changes:
		s.changes = status.Changes
		s.record(func(r Recorder) { r.Stepped(s.ui.Clock) })
	}
	s.game.Handle(screen.Event{Kind: screen.Update, Pace: s.State().Game.Pace})
	if s.result != nil {
		s.result.update()
	}
}

func (s *Screen) finish() {
	s.record(Recorder.Finish)
	s.game.Handle(screen.Event{Kind: screen.Finished})
	s.result = newResultCard(s.ui, s.game.Result, s.resultButtons)
	s.result.guardsAgainstMashing = s.game.Status().IsShared
}

// restart saves the present game, so that a stray press loses nothing, and begins a new one of the same kind.
func (s *Screen) restart() {
	s.Handle(screen.Event{Kind: screen.Leave})
	s.load(s.game.Again())
}

func (s *Screen) playAgain() {
	s.ui.Nav.Resume()
	if s.game.Status().CanUndo && s.result == nil {
		s.game.Handle(screen.Event{Kind: screen.Act, Action: control.Restart})
	} else {
		s.restart()
	}
}
