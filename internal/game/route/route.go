// Package route names the places that a screen can send the player to. A screen asks for another
// by its route, so the packages of screens never import each other.
package route

import (
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
)

// Route is a place in the game. The linter checks that the router has a case for each.
//
//sumtype:decl
type Route interface{ isRoute() }

type (
	// NewGame closes every screen and begins a game. The settings fill in what the setup leaves open.
	NewGame struct {
		Setup match.Setup
		Start bool // do not wait for the first move
	}
	// Preview replaces the waiting game behind the menus, and leaves the menus open.
	Preview struct{ Setup match.Setup }
	// Continue closes every screen and brings back a saved game.
	Continue struct{ Game replay.SavedGame }
	// Resume closes the screens that lie over the topmost game.
	Resume struct{}
	// TestPlay plays a maze from the editor, and saves nothing.
	TestPlay struct{ Level *maze.Level }
	// Watch shows a replay.
	Watch struct{ Replay *replay.Replay }
	// Demo shows a bot that fills the board.
	Demo struct{}

	// OpenFile shows a replay, or plays a maze or a puzzle.
	OpenFile struct{ Path string }

	// Home closes every screen but the player's own game, which it pauses, and opens Home.
	Home struct{}
	// PauseMenu pauses the game and opens its menu.
	PauseMenu struct {
		Title    string
		GameRows func() []menu.Row // the rows at the top, such as Resume
		Help     menu.Source       // How to play, if not that of the game's mode
	}
	// Settings is the first page of the settings.
	Settings struct{}
	// Languages is the list of languages.
	Languages struct{}
	// Records is the overview of the score tables.
	Records struct{}
	// Replays lists the games that can be watched.
	Replays struct{}
	// SavedGames lists the games that can be continued.
	SavedGames struct{}
	// ClassicGames offers Classic and Walls.
	ClassicGames struct{}
	// ChooseMode asks for whatever a mode needs, such as a maze or players, and then begins it.
	ChooseMode struct{ Mode match.Mode }
	// Daily is the calendar of the daily games.
	Daily struct{}
	// EnterCode is the screen on which a challenge's code is entered.
	EnterCode struct{}
	// Paste opens the challenge, the maze or the puzzle that is on the clipboard.
	Paste struct{}
	// MakeYourOwn shows the mazes and puzzles that the player has made, and offers to make more.
	MakeYourOwn struct{}
	// PastedMaze saves a maze or a puzzle among the player's own, and plays it.
	PastedMaze struct{ Draft maze.Draft }
	// CampaignEnd is the page that follows the last maze.
	CampaignEnd struct{}
	// Message pauses the game, and shows some notes until it is closed.
	Message struct {
		Title string
		Notes []string
	}

	// Quit saves the player's game and ends the program.
	Quit struct{}
)

func (NewGame) isRoute()      {}
func (Preview) isRoute()      {}
func (Continue) isRoute()     {}
func (Resume) isRoute()       {}
func (TestPlay) isRoute()     {}
func (Watch) isRoute()        {}
func (Demo) isRoute()         {}
func (OpenFile) isRoute()     {}
func (Home) isRoute()         {}
func (PauseMenu) isRoute()    {}
func (Settings) isRoute()     {}
func (Languages) isRoute()    {}
func (Records) isRoute()      {}
func (Replays) isRoute()      {}
func (SavedGames) isRoute()   {}
func (ClassicGames) isRoute() {}
func (ChooseMode) isRoute()   {}
func (Daily) isRoute()        {}
func (EnterCode) isRoute()    {}
func (Paste) isRoute()        {}
func (MakeYourOwn) isRoute()  {}
func (PastedMaze) isRoute()   {}
func (CampaignEnd) isRoute()  {}
func (Message) isRoute()      {}
func (Quit) isRoute()         {}
