// Package picker is the screen on which a level is chosen: pages of cards, with a tab for each page.
// It knows nothing of what the cards stand for.
package picker

import (
	"snake/internal/control"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// Page is the cards of one tab.
type Page struct {
	Title    string // on the tab
	Progress string // under the title, as in "4/6"
	Heading  string // above the tabs, while this page is shown. The default is the picker's title.
	Ground   look.Ground

	Count int // of cards: at least one
	// Card is called only for the cards in view, so a page may have thousands.
	Card func(index int) Card
	// Prepare, if given, is told which cards are in view before they are drawn. The card at end is not.
	Prepare func(first, end int)
}

// Card is one thing that can be chosen.
type Card struct {
	Label   string
	Picture scene.Picture
	Badge   scene.Picture // such as a medal
	Score   string        // the player's best

	Detail string // the line that is shown while the card is selected
	Faulty bool   // the detail tells of a fault
	Locked bool

	Open    func()
	Verb    string // what Open does, for the hints. The default is "play".
	Actions []Action
}

// Action is something else that can be done with a card. It has a key, and a button on the card.
type Action struct {
	Label string // in a menu
	Verb  string // in the hints
	Key   control.Key
	Icon  scene.Picture
	Do    func()
}
