package play

import (
	"image"
	"time"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

// Screen is a game that the player steers.
type Screen struct {
	games    *Games
	ui       *screen.UI
	board    *board
	recorder *profile.Recorder // saves the game and its score. It is nil in a test of the editor's maze.
	result   *result           // nil until the game has ended

	phase         screen.Phase
	countdown     int           // the seconds that are left of a countdown
	countdownTick time.Duration // when the countdown's number last changed
	speedSetting  speedSetting  // as it was when the game began
	opening       bool          // this is the board that the program opened on, and no move has been made
	inGrace       bool          // a fatal step is overdue, and waits for a turn that avoids it
	briefing      bool          // the twists are explained on the waiting board
	copied        bool          // the result is on the clipboard
	pulledPad     int           // the pad that was in the player's hands as it was unplugged, until play goes on
	mashing       mashGuard     // protects the result of a game between players
}

// The countdowns of a match between rivals last so many seconds.
const (
	beforeRound = 3
	afterRound  = 2
)

// begin puts a new game on the screen.
func (s *Screen) begin(setup match.Setup) {
	m := s.games.newMatch(setup)
	s.load(m, profile.Begin(m, s.games.Records, s.games.SavedGames))
}

// load puts a match on the screen, and forgets all about the one before.
func (s *Screen) load(m *match.Match, recorder *profile.Recorder) {
	*s = Screen{
		games:        s.games,
		ui:           s.ui,
		board:        newBoard(s.games, m),
		recorder:     recorder,
		phase:        screen.Waiting,
		speedSetting: speedSettingOf(s.games.Settings, m.Mode),
	}
	s.board.stretched = s.fillsWindow()
	s.board.staysUpright = s.isTest() // A test keeps the editor's orientation.
	if !s.isTest() {
		s.board.toBeat = recorder.ToBeat
		s.board.splitsToBeat = recorder.SplitsToBeat
		s.board.lookUpMedals()
		s.games.warnIfHopeless(m.Level)
	}
}

func (s *Screen) isTest() bool { return s.recorder == nil }

// State describes the game.
func (s *Screen) State() screen.State {
	return screen.State{
		FullWindow: true,
		HasCursor:  s.phase == screen.Ended,
		Game: screen.Game{
			Match:       s.board.Match,
			Phase:       s.phase,
			Pace:        s.pace(),
			WillRestart: s.phase == screen.Paused && s.speedChanged(),
		},
	}
}

// Title is the score line as a sentence.
func (s *Screen) Title() string { return s.board.summary() }

// Handle steers, pauses and steps the game.
func (s *Screen) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Raw:
		s.notePulledPad(e.Input)
	case screen.Act, screen.Wheel:
		s.act(e.Action)
	case screen.Hover, screen.Click:
		s.point(e.At, e.Kind == screen.Click)
	case screen.Tick:
		s.tick()
	case screen.Pause:
		s.pause()
	case screen.Resized:
		s.resized()
	case screen.Uncovered:
		s.uncovered()
	case screen.Returned:
		s.returned()
	case screen.Update:
		s.update()
	case screen.Leave:
		s.leave()
	}
	return false
}

func (s *Screen) update() {
	s.followMidnight()
	s.board.updateLook(s.pace(), s.nextTurns())
	// A daily game can end before its targets are known.
	if s.phase == screen.Ended && s.board.Day != "" {
		s.result.celebrate(s.celebration())
	}
}

func (s *Screen) act(action control.Action) {
	resumes := action == control.Pause || action == control.Confirm
	switch {
	case s.resultIsMashed():
	case action == control.Menu:
		s.openMenu()
	case action == control.Restart:
		s.restartByKey()
	case s.phase == screen.Ended:
		s.result.act(action)
	case action.Steers():
		s.steer(action)
	case action == control.Pause && s.moving():
		s.pause()
	case resumes && (s.phase == screen.Paused || s.board.hasRivals()):
		s.Start()
	case action == control.Confirm && s.phase == screen.Waiting:
		s.acceptOffer()
	}
}

// point lets a tap anywhere resume the game, and a tap at the bottom accept the offer that is written there.
func (s *Screen) point(at image.Point, clicked bool) {
	if s.phase == screen.Ended {
		s.result.point(at, clicked && !s.resultIsMashed())
		return
	}
	onOffer := at.Y > s.ui.View.Pixels.Y*4/5
	starts := s.phase == screen.Waiting && (onOffer || s.board.hasRivals())
	if clicked && (s.phase == screen.Paused || starts) {
		s.act(control.Confirm)
	}
}

func (s *Screen) moving() bool { return s.phase == screen.Running || s.phase == screen.Counting }

// Start sets the game going. Rivals get a countdown, because only one of them pressed the key.
func (s *Screen) Start() {
	s.pulledPad = 0
	switch {
	case s.moving():
	case s.waitsForPlayer():
		s.phase = screen.Paused
	case s.board.hasRivals():
		s.startCountdown(beforeRound)
	default:
		s.phase = screen.Running
	}
}

func (s *Screen) pause() {
	if s.moving() {
		s.phase = screen.Paused
		s.inGrace = false
	}
	if s.needsSaving() {
		s.recorder.Checkpoint()
	}
}

// leave saves a game that is being taken off the screen.
func (s *Screen) leave() {
	if s.needsSaving() {
		s.recorder.Suspend()
	}
}

// needsSaving reports whether this is a recorded game that has begun and has not ended.
func (s *Screen) needsSaving() bool {
	return !s.isTest() && s.board.Steps() > 0 && s.phase != screen.Ended
}
