// Package workshop has the screens for choosing a maze, and for making mazes and puzzles.
package workshop

import (
	"errors"
	"unicode"

	"snake/internal/game/campaign"
	"snake/internal/game/chapters"
	"snake/internal/game/screen"
	"snake/internal/game/words"
	"snake/internal/job"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
)

// Workshop holds what the screens of this package need, and makes those screens.
type Workshop struct {
	UI         *screen.UI
	Settings   *profile.Settings
	Records    *profile.Records
	Drawings   *profile.Drawings
	SavedGames *profile.SavedGames
	Campaign   *campaign.Campaign
	Chapters   *chapters.Chapters
	Trials     *campaign.Trials

	opening *job.Job // finds the file for a new drawing. A second press cancels it, so only one drawing opens.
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
