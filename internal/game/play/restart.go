package play

import (
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

// speedSetting is the settings that a game cannot change midway.
type speedSetting struct {
	speed     int
	turnBased bool
}

func speedSettingOf(s *profile.Settings, mode match.Mode) speedSetting {
	return speedSetting{s.SpeedOf(mode), s.TurnBased}
}

// restart saves the present game, and begins a new one of the same kind.
func (s *Screen) restart() {
	if s.isTest() {
		s.load(s.games.newMatch(s.board.Setup), nil)
		return
	}
	s.leave()
	s.beginAgain()
}

// beginAgain puts a new game of the same kind in place of one that has been saved.
func (s *Screen) beginAgain() {
	opening := s.opening
	day := s.board.Day
	s.begin(s.setupToPlayAgain())
	s.briefing = s.board.Day != day
	s.opening = opening
}

// followMidnight replaces a daily board that has waited over midnight with the new day's.
func (s *Screen) followMidnight() (replaced bool) {
	if s.phase != screen.Waiting || s.setupToPlayAgain().Day == s.board.Day {
		return false
	}
	s.restart()
	return true
}

// setupToPlayAgain is the present game's, unless that was the game of the day and midnight has passed since.
// A past day's game that the player has chosen stays as it is, and so does a game against a friend's score.
func (s *Screen) setupToPlayAgain() match.Setup {
	setup := s.board.Setup
	begunOnItsDay := profile.TableOf(setup).Day != ""
	if !begunOnItsDay || setup.Friend.Known {
		return setup
	}
	today := challenge.Daily(s.ui.Now())
	if today.Day == setup.Day {
		return setup
	}
	return today
}

// restartByKey answers R. The run that it ends waits to be continued, so a stray press loses nothing.
// Rivals share a keyboard, so one of them must not end a round for all.
func (s *Screen) restartByKey() {
	if !s.board.hasRivals() || !s.moving() {
		s.playAgain()
	}
}

func (s *Screen) playAgain() {
	s.restart()
	if s.board.hasRivals() {
		s.Start()
	}
	s.ui.Nav.CloseMenus()
}

// fillsWindow reports whether the game has the grid that this window would give to a new game.
func (s *Screen) fillsWindow() bool {
	columns, rows := s.ui.View.Grid()
	return s.board.Columns == columns && s.board.Rows == rows
}

// waitsOnWindowGrid reports whether the game takes its grid from the window, and has not begun.
func (s *Screen) waitsOnWindowGrid() bool {
	return s.phase == screen.Waiting && s.board.Kind().Needs == match.NeedsGrid
}

// resized restarts an endless game that filled the window, as Classic's rules say. Any other game goes on,
// unless its board is about to turn under the player's hands.
func (s *Screen) resized() {
	if s.board.needsRotating() {
		s.pause()
	}
	switch {
	case s.board.Kind().Endless && s.board.stretched && s.needsSaving():
		s.recorder.Interrupt()
		s.beginAgain()
	case s.waitsOnWindowGrid() || s.board.Kind().Endless && s.board.stretched:
		s.restart()
	case s.phase == screen.Waiting && s.board.hasRivals():
		s.begin(match.Setup{Mode: s.board.Mode}) // the new shape may call for another arena
	default:
		s.refit()
	}
}

// refit stops stretching a game over a window that no longer has its grid. A game that has not begun gets the new grid.
func (s *Screen) refit() {
	s.board.stretched = s.fillsWindow()
	if !s.board.stretched && s.waitsOnWindowGrid() {
		s.restart()
	}
}

// returned is called when Home, a replay or a test has closed. The window or the speed may have changed
// meanwhile, which is no reason to lose the game.
func (s *Screen) returned() {
	if s.phase != screen.Waiting {
		s.speedSetting = speedSettingOf(s.games.Settings, s.board.Mode)
	}
	s.refit()
}

// uncovered applies a new speed. Each speed has its own scores, so a game cannot change it
// midway. Waiting until the menus close lets the player change the speed back.
func (s *Screen) uncovered() {
	if !s.isTest() {
		s.recorder.Resume() // the player may have gone back from the question about quitting
	}
	if s.speedChanged() {
		s.restart()
	}
}

func (s *Screen) speedChanged() bool {
	now := speedSettingOf(s.games.Settings, s.board.Mode)
	switch {
	case s.board.Friend.Known:
		return false // the game is played as the friend played it
	case s.board.Challenge: // A challenge has its own speed.
		return now.turnBased != s.speedSetting.turnBased
	}
	return now != s.speedSetting
}
