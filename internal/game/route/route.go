// Package route names the places that a screen can send the player to in another feature. A feature opens its own
// screens directly.
package route

import (
	"snake/internal/game/editor"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/practice"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

// Route is a place in the game. The linter checks that the router has a case for each.
//
//sumtype:decl
type Route interface{ isRoute() }

// These routes begin a game. It takes the place of any other, over the page on which it was chosen.
type (
	// NewGame begins a match. The settings fill in what the setup leaves open.
	NewGame struct {
		Setup match.Setup
		// Opening marks the game that the program opens on, if the player has not chosen it.
		Opening bool
	}
	// PlayPuzzle opens a puzzle where the player last left it. With no Puzzle, it opens the one that is up next.
	PlayPuzzle struct{ Puzzle *puzzle.Puzzle }
	// Continue brings back a saved game.
	Continue struct{ Game replay.SavedGame }
)

// These routes open a screen over the present one.
type (
	// TestMaze plays the editor's maze, and saves nothing.
	TestMaze struct{ Level *maze.Level }
	// TestPuzzle plays the editor's puzzle, and saves nothing.
	TestPuzzle struct{ Puzzle *puzzle.Puzzle }
	// Practise plays on from before a crash, and saves nothing.
	Practise struct{ Retry practice.Retry }
	// PauseMenu opens the menu of the game on top, as Esc does.
	PauseMenu struct{}
	// Watch shows a replay.
	Watch struct{ Game replay.Game }
	// Demo shows a bot that fills the board.
	Demo struct{}
	// OpenFile shows a replay, or plays a maze or a puzzle.
	OpenFile struct{ Path string }
	// Edit opens the editor on a file.
	Edit struct{ File editor.File }
	// Paste opens the challenge, the maze or the puzzle that is on the clipboard.
	Paste struct{}
	// PastedMaze saves a maze or a puzzle among the player's own, and plays it.
	PastedMaze struct{ Draft maze.Draft }
	// Settings is the settings.
	Settings struct{}
	// EnterCode is the page on which a challenge's code is entered.
	EnterCode struct{}
	// MakeYourOwn shows the mazes and puzzles that the player has made, and offers to make more.
	MakeYourOwn struct{}
	// Quit saves the player's game and ends the program.
	Quit struct{}
	// Languages is the settings, open on the languages.
	Languages struct{}
	// Records is the best scores and the saved replays.
	Records struct{}
)

// These routes close every screen but Home, and then open a page on which a game is chosen.
type (
	// Home opens nothing more.
	Home struct{}
	// ChooseMode asks for whatever a mode needs, such as a maze or players, and then begins it.
	ChooseMode struct{ Mode match.Mode }
	// ChoosePuzzle shows the chapters.
	ChoosePuzzle struct{}
	// Calendar shows the days of Today's games.
	Calendar struct{}
)

func (NewGame) isRoute()      {}
func (PlayPuzzle) isRoute()   {}
func (Continue) isRoute()     {}
func (TestMaze) isRoute()     {}
func (TestPuzzle) isRoute()   {}
func (Practise) isRoute()     {}
func (PauseMenu) isRoute()    {}
func (Watch) isRoute()        {}
func (Demo) isRoute()         {}
func (OpenFile) isRoute()     {}
func (Edit) isRoute()         {}
func (Paste) isRoute()        {}
func (PastedMaze) isRoute()   {}
func (Settings) isRoute()     {}
func (EnterCode) isRoute()    {}
func (MakeYourOwn) isRoute()  {}
func (Quit) isRoute()         {}
func (Languages) isRoute()    {}
func (Records) isRoute()      {}
func (Home) isRoute()         {}
func (ChooseMode) isRoute()   {}
func (ChoosePuzzle) isRoute() {}
func (Calendar) isRoute()     {}

// IsForOwner reports whether a route is closed to the visitors of a kiosk.
func IsForOwner(to Route) bool {
	switch to.(type) {
	case Quit, MakeYourOwn, Edit, Paste, PastedMaze:
		return true
	default:
		return false
	}
}
