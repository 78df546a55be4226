package game

import (
	"slices"

	"snake/internal/game/screen"
	"snake/internal/view/scene"
)

// stack is the open screens. The player's own game is always at the bottom.
type stack struct{ screens []screen.Screen }

func (s *stack) top() screen.Screen { return s.screens[len(s.screens)-1] }

// topmost finds the highest screen whose state passes a test, or else the bottom screen.
func (s *stack) topmost(test func(screen.State) bool) screen.Screen {
	for _, open := range slices.Backward(s.screens) {
		if test(open.State()) {
			return open
		}
	}
	return s.screens[0]
}

// background is the FullWindow screen that is in view.
func (s *stack) background() screen.Screen {
	return s.topmost(func(state screen.State) bool { return state.FullWindow })
}

func (s *stack) gameScreen() screen.Screen { return s.topmost(screen.State.ShowsGame) }

// gameIsCovered reports whether any screen lies over the topmost game.
func (s *stack) gameIsCovered() bool { return !s.top().State().ShowsGame() }

// Game describes the topmost game.
func (s *stack) Game() screen.Game {
	game := s.gameScreen().State().Game
	game.Hidden = s.background() != s.gameScreen()
	return game
}

func (s *stack) tellGame(kind screen.Kind) { s.gameScreen().Handle(screen.Event{Kind: kind}) }

func (s *stack) update() {
	s.tellGame(screen.Update)
	if background := s.background(); background != s.gameScreen() {
		background.Handle(screen.Event{Kind: screen.Update})
	}
}

// draw draws the background, and the top screen over it. Menus between the two are hidden.
func (s *stack) draw(c *scene.Canvas) {
	background := s.background()
	covered := background != s.top()
	background.Draw(c, covered)
	if covered {
		s.top().Draw(c, false)
	}
}

// Open puts a screen on top.
func (s *stack) Open(top screen.Screen) { s.screens = append(s.screens, top) }

// Back closes the top screen.
func (s *stack) Back() {
	closed := s.top()
	s.screens = s.screens[:len(s.screens)-1]
	if closed.State().FullWindow {
		s.tellGame(screen.Returned)
	}
	if !s.gameIsCovered() {
		s.tellGame(screen.Uncovered)
	}
}

// CloseMenus closes the screens that lie over the background.
func (s *stack) CloseMenus() { s.closeDownTo(s.background()) }

func (s *stack) closeDownTo(kept screen.Screen) {
	for s.top() != kept {
		s.Back()
	}
}

// closeAll leaves only the player's own game. That game is not told, because another is about to take its place.
func (s *stack) closeAll() { s.screens = s.screens[:1] }

// leaveOwnGame has the player's own game save itself.
func (s *stack) leaveOwnGame() { s.screens[0].Handle(screen.Event{Kind: screen.Leave}) }

func (s *stack) setOwnGame(game screen.Screen) { s.screens[0] = game }
