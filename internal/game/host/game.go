// Package host does what every kind of game needs: pause, the result, the viewer, saving and Continue.
// A kind of game only describes itself, through the interfaces in game.go and kind.go. The host names none.
package host

import (
	"time"

	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// Game is one game that the player plays.
type Game interface {
	// Status is asked for often, so it must be quick.
	Status() Status
	// Title is the score line as a sentence, for the window.
	Title() string
	// About tells what the host needs for the pause menu and the hints.
	About() About
	// Handle gets every event that the host has no use for itself. It reports whether it has used a Raw input.
	Handle(screen.Event) (used bool)
	// Draw begins the canvas, and adds the board and its score line.
	Draw(*scene.Canvas)
	// DrawOverlay adds what is shown only while nothing covers the game, such as a countdown.
	DrawOverlay(*scene.Canvas, screen.Phase)
	// Result tells how the game has ended.
	Result() Result
	// Again makes the game that Restart and Play again begin.
	Again() Game
	// Recorder saves the game. It is nil for a game that is only tried, such as a test of the editor's drawing.
	Recorder() Recorder
}

// Status is how a game stands.
type Status struct {
	Begun, Over bool
	// Changes is a count that moves on whenever there is something new to save.
	Changes int

	Pace  float64 // ticks a second, while the game is not paused
	Timer int     // the wait for the next tick begins afresh whenever this changes

	Match *match.Match // if the game is one

	HasNoClock bool // nothing happens until the player moves, so there is nothing to pause
	CanUndo    bool // a restart is a move like any other, so the game gets it as an action
	HasButtons bool // the game draws its own way to the menu
	IsHeld     bool // the game cannot go on, as when a player's pad is gone, and its overlay says why
	IsShared   bool // several people play, so one of them must not spoil it for all

	// IsOpening marks the board that the program has opened on, until the first move. The player has
	// chosen nothing yet, so Esc leads straight to Home, and any saved game is on offer.
	IsOpening   bool
	IsOutdated  bool // the game no longer suits the window, the settings or the day, so Again must replace it
	WillRestart bool // the game will be outdated when the menus close
	FixedSpeed  bool // the game ignores the Speed setting
}

// About is a game's part of the pause menu and of the hints.
type About struct {
	Name      string
	Buttons   []kit.Node         // its own, in the pause menu
	Help      func() []kit.Node  // How to play
	Hints     []string           // shown until the first move
	LastHints []string           // likewise, after those of the host
	Runs      []replay.SavedGame // saved runs of this very game, of which the first is offered until it has begun
	SaveAs    string             // the name that Save replay gives to the file of a recording
	Leave     string             // the label of the way out, for a game that is only tried
}

// Recorder keeps a game safe. The host tells it what happens to the game.
type Recorder interface {
	// Stepped follows every change, with the time since the program's start.
	Stepped(clock time.Duration)
	// Checkpoint comes when the game pauses.
	Checkpoint()
	// Suspend comes when the game leaves the board unfinished, and Resume if it stays there after all.
	Suspend()
	Resume()
	// Finish comes when the game is over.
	Finish()
}
