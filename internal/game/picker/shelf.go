// Package picker is the page on which a level is chosen: cards, on one tab or several.
// It knows nothing of what the cards stand for.
package picker

import (
	"snake/internal/control"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// Shelf fills some of a picker's tabs, as the game's own mazes and the player's folder each do.
type Shelf interface {
	// Tabs is called whenever the tabs are needed, so that they cannot fall out of date.
	Tabs() []Tab
	// Uncovered is called when the picker is on top again.
	Uncovered()
	// Leave is called when the picker closes.
	Leave()
}

// Tab is some cards on one ground.
type Tab struct {
	Title    string
	Progress string // as in "4/6"
	Ground   look.Ground

	Count int
	Card  func(index int) Card
	// Prepare makes the tab a list that may have thousands of cards. It is told which are in view, before they are
	// drawn. Without it, the cards grow to fill the page.
	Prepare func(inView []int)
}

// Card is one thing that can be chosen.
type Card struct {
	Label     string
	IsOwnName bool // the player wrote the label, so it may be of any length
	Picture   scene.Picture
	Badge     scene.Picture // such as a medal
	Best      string

	Help   string // shown while the card has the focus
	Locked bool

	Open    func()
	Verb    string // what Open does, for the hints. The default is "play".
	Actions []Action
}

// Action is something else that can be done with a card. The second button does it, or offers a choice of several.
type Action struct {
	Label string      // in that choice
	Verb  string      // in the hints
	Key   control.Key // does it at once, unless an earlier action has the same key
	Icon  scene.Picture
	Do    func()
}
