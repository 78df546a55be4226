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

// place makes the type that embeds it a Route.
type place struct{}

func (place) isRoute() {}

// These routes begin a game. It takes the place of any other, over the page on which it was chosen.
type (
	// NewGame begins a match. The settings fill in what the setup leaves open.
	NewGame struct {
		place
		Setup match.Setup
		// Opening marks the game that the program opens on, if the player has not chosen it.
		Opening bool
	}
	// PlayPuzzle opens a puzzle where the player last left it. With no Puzzle, it opens the one that is up next.
	PlayPuzzle struct {
		place
		Puzzle *puzzle.Puzzle
	}
	// Continue brings back a saved game.
	Continue struct {
		place
		Game replay.SavedGame
	}
)

// These routes open a screen over the present one.
type (
	// TestMaze plays the editor's maze, and saves nothing.
	TestMaze struct {
		place
		Level *maze.Level
	}
	// TestPuzzle plays the editor's puzzle, and saves nothing.
	TestPuzzle struct {
		place
		Puzzle *puzzle.Puzzle
	}
	// Practise plays on from before a crash, and saves nothing.
	Practise struct {
		place
		Retry practice.Retry
	}
	// PauseMenu opens the menu of the game on top, as Esc does.
	PauseMenu struct{ place }
	// Watch shows a replay.
	Watch struct {
		place
		Game replay.Game
	}
	// Demo shows a bot that fills the board.
	Demo struct{ place }
	// OpenFile shows a replay, or plays a maze or a puzzle.
	OpenFile struct {
		place
		Path string
	}
	// Edit opens the editor on a file.
	Edit struct {
		place
		File editor.File
	}
	// Paste opens the challenge, the maze or the puzzle that is on the clipboard.
	Paste struct{ place }
	// PastedMaze saves a maze or a puzzle among the player's own, and plays it.
	PastedMaze struct {
		place
		Draft maze.Draft
	}
	// Settings is the settings.
	Settings struct{ place }
	// EnterCode is the page on which a challenge's code is entered.
	EnterCode struct{ place }
	// MakeYourOwn shows the mazes and puzzles that the player has made, and offers to make more.
	MakeYourOwn struct{ place }
	// Quit saves the player's game and ends the program.
	Quit struct{ place }
	// Languages is the settings, open on the languages.
	Languages struct{ place }
	// Records is the best scores and the saved replays.
	Records struct{ place }
)

// These routes close every screen but Home, and then open a page on which a game is chosen.
type (
	// Home opens nothing more.
	Home struct{ place }
	// ChooseMode asks for whatever a mode needs, such as a maze or players, and then begins it.
	ChooseMode struct {
		place
		Mode match.Mode
	}
	// ChoosePuzzle shows the chapters.
	ChoosePuzzle struct{ place }
	// Calendar shows the days of Today's games.
	Calendar struct{ place }
)

// IsForOwner reports whether a route is closed to the visitors of a kiosk.
func IsForOwner(to Route) bool {
	switch to.(type) {
	case Quit, MakeYourOwn, Edit, Paste, PastedMaze:
		return true
	default:
		return false
	}
}
