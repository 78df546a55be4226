package words

import (
	"slices"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/world"
)

// KeyWord translates the name of a key that has a word on it, or of a group of steering keys.
func (w *Words) KeyWord(name string) string {
	switch name {
	case "Space":
		return w.C("key", "Space")
	case "Enter":
		return w.C("key", "Enter")
	case "Backspace":
		return w.C("key", "Backspace")
	case ",":
		return w.C("key", "Comma")
	case ".":
		return w.C("key", "Full stop")
	case "Arrows":
		return w.C("key", "Arrows")
	case "Keypad":
		return w.C("key", "Keypad")
	case "Up", "Down", "Left", "Right":
		return w.T(name)
	}
	return name
}

// ColourName is what a rival's snake is called.
func (w *Words) ColourName(snake int) string {
	// Translators: each colour stands for its player, as in "Green wins!".
	return []string{w.T("Green"), w.T("Blue"), w.T("White"), w.T("Yellow")}[snake]
}

// TwistsSummary names the twists, or counts them if a short line cannot name them all.
func (w *Words) TwistsSummary(twists world.Twists) string {
	const mostNamed = 3
	if count := len(twists.List()); count > mostNamed {
		return w.N("%d twist", "%d twists", count)
	}
	return match.TwistTitles(twists, w.Catalogue)
}

// Join puts short phrases on one line, and leaves out those that are empty.
func Join(phrases ...string) string {
	kept := slices.DeleteFunc(slices.Clone(phrases), func(phrase string) bool { return phrase == "" })
	return strings.Join(kept, " · ")
}
