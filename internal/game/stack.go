package game

import (
	"slices"

	"snake/internal/game/screen"
	"snake/internal/view/scene"
)

// stack is the open screens. Home is always at the bottom.
type stack struct{ screens []screen.Screen }

func (s *stack) top() screen.Screen { return s.screens[len(s.screens)-1] }

// topmost finds the highest screen whose state passes a test, or else Home.
func (s *stack) topmost(test func(screen.State) bool) screen.Screen {
	for _, open := range slices.Backward(s.screens[1:]) {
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

// gameScreen is the topmost game, or Home if there is none. Home ignores what only a game needs to be told.
func (s *stack) gameScreen() screen.Screen { return s.topmost(screen.State.ShowsGame) }

// Game describes the topmost game.
func (s *stack) Game() screen.Game { return s.gameScreen().State().Game }

func (s *stack) tellGame(kind screen.Kind) { s.gameScreen().Handle(screen.Event{Kind: kind}) }

// update lets the screens in view catch up, and the topmost game, which may be hidden.
func (s *stack) update() {
	due := []screen.Screen{s.background(), s.top()}
	if game := s.gameScreen(); game != s.screens[0] {
		due = slices.Insert(due, 0, game)
	}
	for _, open := range slices.Compact(due) {
		open.Handle(screen.Event{Kind: screen.Update})
	}
}

// draw draws the background, and the top screen over it. Cards between the two are hidden.
func (s *stack) draw(c *scene.Canvas) {
	background := s.background()
	covered := background != s.top()
	background.Draw(c, covered)
	if covered {
		s.top().Draw(c, false)
	}
}

// Open puts a screen on top. A game that it covers pauses.
func (s *stack) Open(top screen.Screen) {
	s.tellGame(screen.Pause)
	s.screens = append(s.screens, top)
}

// Back closes the top screen, unless that is Home.
func (s *stack) Back() {
	if len(s.screens) > 1 {
		s.closeDownTo(s.screens[len(s.screens)-2])
	}
}

// Resume closes all that lies over the topmost game. With no game, it closes the cards.
func (s *stack) Resume() {
	if game := s.gameScreen(); game != s.screens[0] {
		s.closeDownTo(game)
	} else {
		s.closeDownTo(s.background())
	}
}

func (s *stack) closeDownTo(kept screen.Screen) {
	if s.top() == kept {
		return
	}
	for s.top() != kept {
		s.closeTop()
	}
	kept.Handle(screen.Event{Kind: screen.Uncovered})
}

func (s *stack) closeTop() {
	closed := s.top()
	s.screens = s.screens[:len(s.screens)-1]
	closed.Handle(screen.Event{Kind: screen.Leave})
}

// closeAll leaves only Home.
func (s *stack) closeAll() { s.closeDownTo(s.screens[0]) }

// closeGames leaves the page from which the lowest game was opened. With no game, it closes the cards.
func (s *stack) closeGames() {
	lowest := slices.IndexFunc(s.screens, func(open screen.Screen) bool { return open.State().ShowsGame() })
	for lowest > 0 && len(s.screens) > lowest {
		s.closeTop()
	}
	s.closeDownTo(s.background())
}

// leaveGames has every game save itself. They stay open, because the player may not quit after all.
func (s *stack) leaveGames() {
	for _, open := range s.screens {
		if open.State().ShowsGame() {
			open.Handle(screen.Event{Kind: screen.Leave})
		}
	}
}
