package look

import "snake/internal/text/locale"

// Ground is the landscape of a board in the garden, by its name in the settings file.
// It changes no rule, and the blocks look ignores it. An empty or unknown
// name is drawn as Night.
type Ground string

// The grounds.
const (
	Lawn  Ground = "lawn"
	Dunes Ground = "dunes"
	Frost Ground = "frost"
	Cave  Ground = "cave"
	Night Ground = "night"
)

// Grounds lists every ground, in the order of a menu.
func Grounds() []Ground { return []Ground{Lawn, Dunes, Frost, Cave, Night} }

// Title is the ground's name in a menu, before translation.
func (g Ground) Title() string {
	switch g {
	case Lawn:
		return locale.Mark("Lawn")
	case Dunes:
		return locale.Mark("Dunes")
	case Frost:
		return locale.Mark("Frost")
	case Cave:
		return locale.Mark("Cave")
	}
	return locale.Mark("Night")
}
