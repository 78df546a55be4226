// Package screen defines what a screen is, and holds the few things that every screen uses.
package screen

import (
	"image"

	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/view/scene"
)

// Screen is one layer of the interface: a game, a page, a card. The open screens form a stack, with Home at the bottom.
type Screen interface {
	// Handle reacts to an event. It reports whether it has used a Raw input, which then has no other effect.
	Handle(Event) (used bool)
	// Draw adds the screen to the canvas, and changes nothing. A FullWindow screen begins the canvas,
	// and leaves out its hints while a card covers it.
	Draw(c *scene.Canvas, covered bool)
	// State tells how the screen wants to be treated.
	State() State
	// Title is the title of the window. Only a FullWindow screen is asked for it.
	Title() string
}

// State is all that the stack and the input routing know about a screen.
type State struct {
	FullWindow    bool // the screen hides those below it
	HasCursor     bool // the arrows, the wheel and the pointer move a cursor, and steer no snake
	Scrolls       bool // a drag scrolls the screen
	HasBackButton bool // the screen draws its own way out, so the button in the corner is not needed
	SeatsPlayers  bool // every group of steering keys counts, because each may join a game

	Typing  bool            // the screen wants typed text
	TextBox image.Rectangle // where that text appears, in pixels

	Game Game // the zero value, unless the screen shows a game
}

// Game describes the game that a screen shows.
type Game struct {
	Match   *match.Match // nil for a game that is not a match, such as a puzzle
	Phase   Phase
	Pace    float64 // ticks a second, or 0 while nothing moves
	Timer   int     // the wait for the next tick begins afresh whenever this changes
	CanUndo bool    // a held button goes on undoing or redoing
	Watched bool    // the game is a replay or the demo

	WillRestart bool // the speed has been changed under the game, which starts again when the menus close
	FixedSpeed  bool // the game ignores the Speed setting, as Today does
}

// Phase is how far a game has come.
type Phase uint8

// The phases.
const (
	NoGame Phase = iota
	Ready        // for the first move
	Running
	Paused
	Ended
)

// ShowsGame reports whether the screen shows a game.
func (s State) ShowsGame() bool { return s.Game.Phase != NoGame }

// HasRivals reports whether more than one player steers in the game.
func (g Game) HasRivals() bool { return g.Match != nil && g.Match.Players() > 1 }

// Navigator opens and closes screens.
type Navigator interface {
	// Go takes the player to a screen of any package.
	Go(route.Route)
	// Open puts a screen of the caller's own package on top of the stack.
	Open(Screen)
	// Back closes the top screen.
	Back()
	// Resume closes all that lies over the topmost game. With no game, it closes the cards.
	Resume()
	// Game describes the topmost game on the stack. It is the zero value if there is none.
	Game() Game
}
