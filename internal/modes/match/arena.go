package match

import (
	"fmt"
	"slices"
	"strings"

	"snake/internal/world"
)

// Arena is where rivals play, by the name it has in flags and files.
type Arena string

// The arenas that have nothing in the way.
const (
	Square Arena = "square" // also the arena of a setup that names none
	Meadow Arena = "meadow" // for a wide screen
)

// Arenas lists the name of every arena, in the order of the menu.
func Arenas() (arenas []Arena) {
	for _, layout := range world.Arenas() {
		arenas = append(arenas, Arena(layout.Name))
	}
	return arenas
}

// Layout looks an arena up. It has the title and the board.
func (a Arena) Layout() world.Arena { return world.Arenas()[max(0, slices.Index(Arenas(), a))] }

// ParseArena reads a flag or a setting.
func ParseArena(text string) (Arena, error) { return parseName("arena", text, Arenas()) }

// parseName finds a name in a list, whatever its case and the space round it.
func parseName[Name ~string](what, text string, names []Name) (Name, error) {
	name := Name(strings.ToLower(strings.TrimSpace(text)))
	if slices.Contains(names, name) {
		return name, nil
	}
	var words []string
	for _, known := range names {
		words = append(words, string(known))
	}
	return "", fmt.Errorf("unknown %s %.20q: choose from %s", what, text, strings.Join(words, ", "))
}
