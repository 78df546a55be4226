package game

import (
	"image"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// screen is what the player is working. Only the topmost one takes input and is drawn.
type screen interface {
	act(control.Action)
	point(at image.Point, clicked bool)
	draw(*scene.Canvas)
	isMenu() bool // the arrows, the wheel and the pointer work on it
}

// stage is a screen with a board, which stays in view under any menus.
type stage interface {
	screen
	board() *board
	pace() int // ticks a second; 0 while nothing moves
	tick()
	nextTurns() world.Turns // as far as they are known
	pause()
	resized()
	uncovered()           // the last menu over it has closed
	menuRows() []menu.Row // what it puts at the top of the main menu
}

// keyTaker is a screen that wants keys themselves, whatever they are bound to.
type keyTaker interface {
	takeKey(control.Key)
}

// sheet is a screen that fills the window, in place of the board. It stays in view under any menus.
type sheet interface {
	title() string
	drawSheet(*scene.Canvas)
	refresh() // after every input, to ask for what it now needs
}

// inputTaker is a screen that has first refusal of every input.
type inputTaker interface {
	take(control.Input) (taken bool)
}

// director is the transitions that a screen may ask for.
type director interface {
	stage() stage

	open(screen)
	openPage(menu.Source)
	openMainMenu()
	back()
	closeMenus()

	// deal puts a new game on the board, and leaves any menus open.
	deal(match.Setup) *playing
	resume(replay.Saved)
	watch(*replay.Replay)
	watchDemo()
	stopWatching()
	rehearse(*maze.Level)
	quit()
}
