// Package workshop has the editor, and the folder of the mazes and puzzles that the player has made.
package workshop

import (
	"errors"
	"unicode"

	"snake/internal/game/picker"
	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/game/words"
	"snake/internal/job"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
)

// Workshop holds what the screens of this package need, and makes those screens.
type Workshop struct {
	UI         *screen.UI
	Settings   *profile.Settings
	Records    *profile.Records
	Drawings   *profile.Drawings
	SavedGames *profile.SavedGames
	Mazes      Kind[*maze.Level]
	Puzzles    Kind[*puzzle.Puzzle]
	Trials     *targets.Trials

	pasting *job.Job // finds the file for a pasted drawing. A second paste cancels it, so only one drawing opens.
}

// Kind is what the workshop asks of a kind of game whose levels can be drawn.
type Kind[Level any] interface {
	// Card plays a level, and shows the player's best in it.
	Card(Level) picker.Card
	// IsShipped reports whether a level plays like one of the game's own.
	IsShipped(Level) bool
}

// errorText is an error as a sentence. It is translated if it is a fault of a drawing.
func errorText(err error, texts *words.Words) string {
	text := err.Error()
	if fault, ok := errors.AsType[maze.Fault](err); ok {
		text = fault.In(texts.Catalogue)
	}
	letters := []rune(text)
	letters[0] = unicode.ToUpper(letters[0])
	// Translators: this ends a sentence.
	return texts.F("%s.", string(letters))
}
